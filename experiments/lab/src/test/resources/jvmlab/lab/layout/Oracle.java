import java.io.File;
import java.lang.instrument.Instrumentation;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.TreeSet;

/** Prints the size and field offsets of classes the plain way: loaded whole and initialised, with no JOL. */
public class Oracle {
    private static Instrumentation jvm;

    public static void premain(String arguments, Instrumentation given) {
        jvm = given;
    }

    /** The arguments are a file of class names, then the class path. */
    public static void main(String[] arguments) throws Exception {
        URL[] urls = new URL[arguments.length - 1];
        for (int i = 0; i < urls.length; i++) {
            urls[i] = new File(arguments[i + 1]).toURI().toURL();
        }
        ClassLoader loader = new URLClassLoader(urls);
        Field theUnsafe = Class.forName("sun.misc.Unsafe").getDeclaredField("theUnsafe");
        theUnsafe.setAccessible(true);
        Object unsafe = theUnsafe.get(null);
        for (String name : Files.readAllLines(Paths.get(arguments[0]))) {
            Class<?> type = Class.forName(name, true, loader);
            Object instance =
                    unsafe.getClass().getMethod("allocateInstance", Class.class).invoke(unsafe, type);
            TreeSet<Long> offsets = new TreeSet<>();
            // Unsafe refuses the fields of a record.
            for (Class<?> owner = type; owner != null && !name.endsWith("Record"); owner = owner.getSuperclass()) {
                for (Field field : owner.getDeclaredFields()) {
                    if (!Modifier.isStatic(field.getModifiers())) {
                        offsets.add((Long) unsafe.getClass()
                                .getMethod("objectFieldOffset", Field.class)
                                .invoke(unsafe, field));
                    }
                }
            }
            System.out.println("size " + name + " " + jvm.getObjectSize(instance) + " " + offsets);
        }
    }
}
