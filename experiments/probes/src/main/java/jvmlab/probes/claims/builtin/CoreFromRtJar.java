package jvmlab.probes.claims.builtin;

import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import jvmlab.claim.Claim;
import jvmlab.claim.Control;
import jvmlab.claim.Observation;
import jvmlab.claim.Probe;
import jvmlab.claim.Topic;
import jvmlab.claim.Verdict;
import jvmlab.loaders.ClassSource;

@Claim(
        id = "core-from-rt-jar",
        topic = Topic.BUILT_IN_LOADERS,
        statement = "Core classes come from rt.jar.",
        truth =
                "They did up to JDK 8. From JDK 9 they are in the run-time image lib/modules, and their URLs start with jrt:.",
        control = "A class file in a jar named rt.jar must be traced to it, and an application class must not.",
        expect = Verdict.HOLDS,
        except = @Claim.Except(fromJdk = 9, expect = Verdict.REFUTED))
final class CoreFromRtJar implements Probe {
    @Override
    public Observation observe() {
        return inRtJar(ClassLoader.getSystemClassLoader(), String.class.getName());
    }

    @Override
    public Control control() throws Exception {
        String name = "specimen.Packed";
        Path jar = Files.createTempDirectory("packed").resolve("rt.jar");
        try (JarOutputStream out = new JarOutputStream(Files.newOutputStream(jar))) {
            out.putNextEntry(new JarEntry(ClassSource.fileName(name)));
        }
        try (URLClassLoader loader = new URLClassLoader(new URL[] {jar.toUri().toURL()})) {
            return Control.mustHold(inRtJar(loader, name))
                    .and(Control.mustRefute(inRtJar(loader, getClass().getName())));
        }
    }

    private static Observation inRtJar(ClassLoader loader, String name) {
        String url = Objects.requireNonNull(loader.getResource(ClassSource.fileName(name)))
                .toString();
        String container = url.startsWith("jar:")
                ? url.replaceFirst(".*/([^/]*)!/.*", "$1")
                : "no jar, but the scheme " + url.replaceFirst(":.*", "");
        return Observation.holdsIf(container.equals("rt.jar"), "The URL of " + name + " names " + container + ".");
    }
}
