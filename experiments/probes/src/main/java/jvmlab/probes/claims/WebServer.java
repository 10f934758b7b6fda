package jvmlab.probes.claims;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.logging.Level;
import java.util.logging.Logger;
import jvmlab.loaders.ClassSource;
import jvmlab.loaders.SourceLoader;
import org.apache.catalina.LifecycleException;
import org.apache.catalina.core.StandardContext;
import org.apache.catalina.startup.Tomcat;
import org.apache.tomcat.util.modeler.Registry;

/** An embedded Tomcat with no connector, so that it opens no port. */
public final class WebServer implements AutoCloseable {
    /** The class of which every web app has a version of its own. */
    public static final String APP_CLASS = "webapp.Library";

    private final Tomcat tomcat = new Tomcat();
    private final Path base = Files.createTempDirectory("tomcat").toAbsolutePath();
    private final ClassLoader common;

    /** {@code shared} holds the classes of the loader that is the parent of all web apps. */
    public WebServer(ClassSource shared) throws IOException, LifecycleException {
        common = new SourceLoader(ClassLoader.getSystemClassLoader(), shared);
        // Logging and JMX take most of Tomcat's start-up, and play no part in class loading.
        Logger.getLogger("").setLevel(Level.OFF);
        Registry.disableRegistry();
        tomcat.setBaseDir(base.toString());
        tomcat.getHost();
        tomcat.start();
    }

    /** Starts a web app whose version of {@link #APP_CLASS} has its name as the mark. */
    public StandardContext deploy(String name, boolean parentFirst) throws IOException {
        Path root = base.resolve(name);
        ClassFiles.write(root.resolve("WEB-INF/classes"), APP_CLASS, ClassFiles.marked(APP_CLASS, name));
        StandardContext app = new StandardContext();
        app.setPath("/" + name);
        app.setDocBase(root.toString());
        app.setParentClassLoader(common);
        app.setDelegate(parentFirst);
        app.addLifecycleListener(new Tomcat.FixContextListener());
        tomcat.getHost().addChild(app);
        return app;
    }

    public static Class<?> load(StandardContext app, String name) throws ClassNotFoundException {
        return app.getLoader().getClassLoader().loadClass(name);
    }

    @Override
    public void close() throws LifecycleException {
        tomcat.stop();
        tomcat.destroy();
    }
}
