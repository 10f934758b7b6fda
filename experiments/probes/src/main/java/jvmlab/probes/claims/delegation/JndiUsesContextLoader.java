package jvmlab.probes.claims.delegation;

import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Hashtable;
import java.util.ServiceLoader;
import javax.naming.Context;
import javax.naming.InitialContext;
import javax.naming.NamingException;
import javax.naming.NoInitialContextException;
import javax.naming.spi.InitialContextFactory;
import jvmlab.claim.Claim;
import jvmlab.claim.Control;
import jvmlab.claim.Observation;
import jvmlab.claim.Probe;
import jvmlab.claim.Topic;
import jvmlab.claim.Verdict;
import jvmlab.probes.claims.ClassFiles;
import jvmlab.probes.claims.Specimens;

@Claim(
        id = "jndi-uses-context-loader",
        topic = Topic.DELEGATION,
        statement = "Boot-loaded JNDI reaches a provider through the context loader.",
        truth =
                "The boot loader cannot see a provider in the application, so JNDI asks the thread's context loader for it. ServiceLoader does the same.",
        control = "With the default context loader, neither may find the provider.",
        expect = Verdict.HOLDS,
        libraries = "asm")
final class JndiUsesContextLoader implements Probe {
    private static final String PROVIDER = "plugin.Provider";

    /** The provider is a subclass of this, made outside the class path. Its context talks to nothing. */
    public static class Stub implements InitialContextFactory {
        @Override
        public Context getInitialContext(Hashtable<?, ?> environment) throws NamingException {
            return new InitialContext(true) {};
        }
    }

    @Override
    public Observation observe() throws Exception {
        Path root = Files.createTempDirectory("plugin");
        ClassFiles.write(root, PROVIDER, ClassFiles.subclass(PROVIDER, Stub.class));
        Path services = Files.createDirectories(root.resolve("META-INF/services"));
        Files.write(services.resolve(InitialContextFactory.class.getName()), Arrays.asList(PROVIDER));
        try (URLClassLoader plugin = new URLClassLoader(new URL[] {root.toUri().toURL()})) {
            return Specimens.withContextLoader(
                    plugin, () -> reached("With the provider's loader as the context loader"));
        }
    }

    @Override
    public Control control() throws Exception {
        return Control.mustRefute(reached("With the default context loader"));
    }

    @SuppressWarnings("JdkObsolete") // JNDI takes nothing but a Hashtable.
    private static Observation reached(String when) throws Exception {
        Hashtable<String, String> environment = new Hashtable<>();
        environment.put(Context.INITIAL_CONTEXT_FACTORY, PROVIDER);
        boolean byJndi = !Specimens.fails(NoInitialContextException.class, () -> new InitialContext(environment));
        boolean asService = false;
        for (InitialContextFactory factory : ServiceLoader.load(InitialContextFactory.class)) {
            asService |= factory instanceof Stub;
        }
        return Observation.holdsIf(
                byJndi,
                when + ", JNDI " + (byJndi ? "found" : "missed") + " the provider, and ServiceLoader "
                        + (asService ? "found" : "missed") + " it.");
    }
}
