package jvmlab.lab.layout;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.AnnotationVisitor;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.FieldVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/**
 * All of a class that bears on its layout: supertypes, fields and {@code @Contended}. The child JVM defines this in
 * place of the user's class, so it has none of their code to run, and needs none of the classes that fields refer to.
 *
 * @param name in internal form, as are the supertypes
 */
public record Shape(
        String name, int version, int access, List<String> supertypes, List<Contended> contended, List<Slot> fields) {
    private static final int VERSION_OFFSET = 6;

    /**
     * A use of the annotation.
     *
     * @param descriptor differs between JDK 8 and later ones, and each JDK heeds only its own
     */
    public record Contended(String descriptor, String group) {
        static final String ON_8 = "Lsun/misc/Contended;";
        static final String AFTER_8 = "Ljdk/internal/vm/annotation/Contended;";

        void writeTo(AnnotationVisitor annotation) {
            if (!group.isEmpty()) {
                annotation.visit("value", group);
            }
            annotation.visitEnd();
        }
    }

    public record Slot(int access, String name, Type type, List<Contended> contended) {
        boolean isStatic() {
            return (access & Opcodes.ACC_STATIC) != 0;
        }

        String erased() {
            return type.getSort() < Type.ARRAY ? type.getDescriptor() : "Ljava/lang/Object;";
        }
    }

    /** Throws some {@link RuntimeException} if the bytes are not a class file. */
    static Shape read(byte[] classFile) {
        var bytes = ByteBuffer.wrap(classFile.clone());
        if (bytes.getInt(0) != 0xCAFEBABE) {
            throw new IllegalArgumentException("not a class file");
        }
        // The JVM under test, not ASM, is to say whether the class is too new.
        int version = bytes.getChar(VERSION_OFFSET);
        var reader = new ClassReader(bytes.putChar(VERSION_OFFSET, (char) Math.min(version, Opcodes.V21))
                .array());
        List<String> supertypes = new ArrayList<>();
        supertypes.add(reader.getSuperName());
        supertypes.addAll(List.of(reader.getInterfaces()));
        var parts = new Parts();
        reader.accept(parts, ClassReader.SKIP_CODE | ClassReader.SKIP_DEBUG);
        return new Shape(
                reader.getClassName(),
                version,
                reader.getAccess(),
                List.copyOf(supertypes),
                parts.contended,
                parts.fields);
    }

    public String binaryName() {
        return name.replace('/', '.');
    }

    boolean usesContended() {
        return !contended.isEmpty()
                || fields.stream().anyMatch(field -> !field.contended().isEmpty());
    }

    byte[] classFile() {
        var writer = new ClassWriter(0);
        String[] interfaces = supertypes.subList(1, supertypes.size()).toArray(String[]::new);
        writer.visit(version, access, name, null, supertypes.get(0), interfaces);
        contended.forEach(use -> use.writeTo(writer.visitAnnotation(use.descriptor(), true)));
        for (Slot field : fields) {
            FieldVisitor written = writer.visitField(field.access(), field.name(), field.erased(), null, null);
            field.contended().forEach(use -> use.writeTo(written.visitAnnotation(use.descriptor(), true)));
            if (supertypes.get(0).equals("java/lang/Record") && !field.isStatic()) {
                writer.visitRecordComponent(field.name(), field.erased(), null);
            }
        }
        return writer.toByteArray();
    }

    private static final class Parts extends ClassVisitor {
        private final List<Contended> contended = new ArrayList<>();
        private final List<Slot> fields = new ArrayList<>();
        private final Set<String> names = new HashSet<>();

        Parts() {
            super(Opcodes.ASM9);
        }

        @Override
        public @Nullable AnnotationVisitor visitAnnotation(String descriptor, boolean visible) {
            return collect(descriptor, visible, contended);
        }

        @Override
        public FieldVisitor visitField(
                int access, String name, String descriptor, @Nullable String signature, @Nullable Object value) {
            // An obfuscator gives one name to fields of different types, which erasure would make duplicates.
            String unique = name;
            for (int copy = 2; !names.add(unique); copy++) {
                unique = name + "$" + copy;
            }
            var field = new Slot(access, unique, Type.getType(descriptor), new ArrayList<>());
            fields.add(field);
            return new FieldVisitor(Opcodes.ASM9) {
                @Override
                public @Nullable AnnotationVisitor visitAnnotation(String annotation, boolean visible) {
                    return collect(annotation, visible, field.contended());
                }
            };
        }

        private static @Nullable AnnotationVisitor collect(String descriptor, boolean visible, List<Contended> uses) {
            if (!visible || !(descriptor.equals(Contended.ON_8) || descriptor.equals(Contended.AFTER_8))) {
                return null;
            }
            uses.add(new Contended(descriptor, ""));
            return new AnnotationVisitor(Opcodes.ASM9) {
                @Override
                public void visit(String element, Object group) {
                    uses.set(uses.size() - 1, new Contended(descriptor, group.toString()));
                }
            };
        }
    }
}
