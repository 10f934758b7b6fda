import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.net.URI;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.function.LongSupplier;

/** Holds each kind of object that a dump hides or distorts. */
public class Tenant {
    static final List<Object> KEPT = new ArrayList<>();
    static Object garbage;

    static class Order {
        long id;
        int count;
        boolean paid;
    }

    static class Worker extends Thread {
        int jobs;
    }

    static class Loader extends URLClassLoader {
        byte depth;

        Loader(String folder) throws Exception {
            super(new URL[] {Paths.get(folder).toUri().toURL()});
        }
    }

    public static void main(String[] arguments) throws Exception {
        Field field = Class.forName("sun.misc.Unsafe").getDeclaredField("theUnsafe");
        field.setAccessible(true);
        Object unsafe = field.get(null);
        Method allocate = field.getType().getMethod("allocateInstance", Class.class);
        for (String name : coreClasses()) {
            try {
                KEPT.add(allocate.invoke(unsafe, Class.forName(name)));
            } catch (ReflectiveOperationException | LinkageError abstractOrForbidden) {
                // The other classes are enough.
            }
        }
        Class<?> one = new Loader("one").loadClass("Twin");
        Class<?> other = new Loader("other").loadClass("Twin");
        for (int i = 0; i < 100_000; i++) {
            long captured = i;
            LongSupplier lambda = () -> captured;
            KEPT.add(new Object[] {new Order(), lambda, new short[i % 19], new int[i % 5], new Order[i % 7]});
            KEPT.add(allocate.invoke(unsafe, i % 4 == 0 ? one : other));
        }
        KEPT.add(new Worker());
        KEPT.add(new StringBuilder("tercesTsoM").reverse().toString());
        for (int i = 0; i < 3; i++) {
            // G1 fills the rest of the last region of each.
            KEPT.add(new int[600_000]);
        }
        if (!System.getProperty("java.version").matches("1[.1-9].*")) {
            Runnable parks = () -> descend(20);
            for (int i = 0; i < 500; i++) {
                KEPT.add(Thread.class
                        .getMethod("startVirtualThread", Runnable.class)
                        .invoke(null, parks));
            }
            for (Object thread : KEPT.subList(KEPT.size() - 500, KEPT.size())) {
                while (((Thread) thread).getState() != Thread.State.WAITING) {
                    Thread.yield();
                }
            }
        }
        for (int i = 0; arguments.length > 0 && i < 500_000; i++) {
            garbage = new Order();
        }
        System.out.println("ready");
        System.in.read();
    }

    static void descend(int depth) {
        if (depth > 0) {
            descend(depth - 1);
        } else {
            LockSupport.park();
        }
    }

    /** Those of the packages in which the JVM adds fields or padding, without the few that it cannot bear blank. */
    static List<String> coreClasses() throws Exception {
        boolean modules = !System.getProperty("java.version").startsWith("1.");
        FileSystem files = modules
                ? FileSystems.getFileSystem(URI.create("jrt:/"))
                : FileSystems.newFileSystem(
                        Paths.get(System.getProperty("java.home"), "lib", "rt.jar"), (ClassLoader) null);
        Path root = files.getPath(modules ? "/modules/java.base" : "/");
        List<String> names = new ArrayList<>();
        for (String folder : new String[] {"java/lang", "java/util/concurrent", "jdk/internal/vm"}) {
            if (Files.exists(root.resolve(folder))) {
                for (Object file : Files.walk(root.resolve(folder)).toArray()) {
                    String name = root.relativize((Path) file).toString().replace('/', '.');
                    if (name.endsWith(".class")
                            && !name.matches(".*(StackChunk|Filler|VirtualThread|Continuation).*")) {
                        names.add(name.replaceFirst(".class$", ""));
                    }
                }
            }
        }
        return names;
    }
}
