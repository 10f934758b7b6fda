package jvmlab.probes.layout;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.File;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.openjdk.jol.info.ClassLayout;
import org.openjdk.jol.info.GraphStats;

/**
 * Measures each subject of a list. Its arguments are three files: the list, a jar of the classes that it names, and the
 * answers. The list and the answers are data streams, because a name in a class file may hold any character.
 */
public final class LayoutProbe {
    /** Elements come in whole alignment units at this length, so a longer array is a shorter one plus whole steps. */
    private static final int ARRAY_STEP = 1 << 20;

    private static final Class<?>[] PRIMITIVES = {
        boolean.class, byte.class, char.class, short.class, int.class, float.class, long.class, double.class
    };

    private final Instances instances = new Instances();
    private final Method allDeclaredFields = Class.class.getDeclaredMethod("getDeclaredFields0", boolean.class);
    private final ClassLoader loader;
    private final DataOutputStream out;

    private LayoutProbe(ClassLoader loader, DataOutputStream out) throws ReflectiveOperationException {
        this.loader = loader;
        this.out = out;
        allDeclaredFields.setAccessible(true);
    }

    public static void main(String[] files) throws Exception {
        Jol.measureAlignment();
        // The parent knows the JDK and nothing else, so a user's own JOL is just another library.
        ClassLoader jdk = ClassLoader.getSystemClassLoader().getParent();
        try (DataInputStream in = new DataInputStream(new BufferedInputStream(new FileInputStream(files[0])));
                URLClassLoader loader =
                        new URLClassLoader(new URL[] {new File(files[1]).toURI().toURL()}, jdk);
                DataOutputStream out = new DataOutputStream(new BufferedOutputStream(new FileOutputStream(files[2])))) {
            out.writeInt(Jol.JVM.addressSize());
            out.writeInt(Jol.JVM.objectHeaderSize() - Jol.JVM.addressSize());
            out.writeInt(Jol.JVM.arrayIndexScale(Object.class.getName()));
            out.writeInt(Jol.JVM.objectAlignment());
            out.writeInt(Jol.offsetInArrayHeader(array -> array.length));
            LayoutProbe probe = new LayoutProbe(loader, out);
            for (int left = in.readInt(); left > 0; left--) {
                probe.answer(in.readUTF(), in.readUTF().split(";", -1), in.readInt(), in.readInt());
            }
        }
        // Initialising a class of the JDK can start a thread that never ends.
        System.exit(0);
    }

    private void answer(String kind, String[] spellings, int length, int dimensions) throws Exception {
        if (kind.equals("FOOTPRINT")) {
            GraphStats graph = GraphStats.parseInstance(Instances.filled(spellings[0], length));
            out.writeUTF("footprint");
            out.writeLong(graph.totalCount());
            out.writeLong(graph.totalSize());
            return;
        }
        Class<?> type;
        Object instance;
        List<Field> fields;
        try {
            if (kind.equals("LAMBDA")) {
                instance = Instances.lambda(length, kind);
                type = instance.getClass();
            } else if (kind.equals("ARRAY")) {
                type = find(spellings);
                Class<?> element = Array.newInstance(type, new int[dimensions]).getClass();
                instance = Array.newInstance(element.getComponentType(), length % ARRAY_STEP);
            } else {
                type = find(spellings);
                if (Modifier.isAbstract(type.getModifiers())) {
                    skip("ABSTRACT", type.getName(), type.isInterface() ? "an interface" : "an abstract class");
                    return;
                }
                instance = instances.blank(type);
            }
            fields = instanceFields(instance.getClass());
        } catch (ClassNotFoundException e) {
            skip("MISSING", spellings[0], "");
            return;
        } catch (UnsupportedClassVersionError e) {
            skip("TOO_NEW", spellings[0], String.valueOf(e.getMessage()));
            return;
        } catch (Throwable e) {
            Throwable cause = e.getCause();
            if (e instanceof NoClassDefFoundError && cause instanceof ClassNotFoundException) {
                skip("DEPENDENCY", spellings[0], String.valueOf(cause.getMessage()));
            } else {
                skip("UNLOADABLE", spellings[0], String.valueOf(cause == null ? e : cause));
            }
            return;
        }
        out.writeUTF("layout");
        out.writeUTF(type.getName());
        if (kind.equals("ARRAY")) {
            describeArray(instance, length);
        } else {
            describeObject(instance, fields);
        }
    }

    private Class<?> find(String[] spellings) throws ClassNotFoundException {
        for (Class<?> primitive : PRIMITIVES) {
            if (primitive.getName().equals(spellings[0])) {
                return primitive;
            }
        }
        for (String name : spellings) {
            try {
                return Class.forName(name, false, loader);
            } catch (ClassNotFoundException tryTheNext) {
                // Only the last failure counts.
            }
        }
        throw new ClassNotFoundException(spellings[0]);
    }

    /** With those that the JDK filters out of reflection, and so hides from JOL. */
    private List<Field> instanceFields(Class<?> type) throws ReflectiveOperationException {
        List<Field> fields = new ArrayList<>();
        for (Class<?> owner = type; owner != null; owner = owner.getSuperclass()) {
            for (Field field : (Field[]) allDeclaredFields.invoke(owner, false)) {
                if (!Modifier.isStatic(field.getModifiers())) {
                    fields.add(field);
                }
            }
        }
        return fields;
    }

    private void describeObject(Object instance, List<Field> fields) throws IOException {
        out.writeLong(Agent.sizeOf(instance));
        out.writeLong(ClassLayout.parseClass(instance.getClass()).instanceSize());
        out.writeInt(fields.size());
        for (Field field : fields) {
            Class<?> owner = field.getDeclaringClass();
            field(
                    field.getName(),
                    field.getType().getTypeName(),
                    owner.getName(),
                    Jol.JVM.fieldOffset(field),
                    Jol.JVM.sizeOfField(field.getType().getName()),
                    owner.getClassLoader() == null
                            && !Arrays.asList(owner.getDeclaredFields()).contains(field));
        }
    }

    private void describeArray(Object array, int length) throws IOException {
        Class<?> element = array.getClass().getComponentType();
        long width = Jol.JVM.arrayIndexScale(element.getName());
        long notAllocated = width * (length - Array.getLength(array));
        out.writeLong(Agent.sizeOf(array) + notAllocated);
        out.writeLong(ClassLayout.parseInstance(array).instanceSize() + notAllocated);
        out.writeInt(1);
        field(
                "<elements>",
                element.getTypeName(),
                array.getClass().getTypeName(),
                Jol.JVM.arrayBaseOffset(element.getName()),
                width * length,
                false);
    }

    private void field(String name, String type, String owner, long offset, long size, boolean hidden)
            throws IOException {
        out.writeUTF(name);
        out.writeUTF(type);
        out.writeUTF(owner);
        out.writeLong(offset);
        out.writeLong(size);
        out.writeBoolean(hidden);
    }

    private void skip(String reason, String name, String detail) throws IOException {
        out.writeUTF(reason);
        out.writeUTF(name);
        out.writeUTF(detail);
    }
}
