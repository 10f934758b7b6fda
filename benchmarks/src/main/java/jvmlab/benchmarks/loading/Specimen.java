package jvmlab.benchmarks.loading;

import jvmlab.loaders.ClassSource;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** Classes to load. They are generated, so no loader can find them on the class path instead. */
public enum Specimen {
    SMALL(1, 1),
    /** Much to parse and to verify. */
    LARGE(500, 1),
    /** Its initialiser fills a table: too short a loop for the JIT, so it is always interpreted. */
    COSTLY_INITIALISER(1, 10_000);

    public static final String NAME = "specimen.Specimen";

    private final int methods;
    private final int tableLength;

    Specimen(int methods, int tableLength) {
        this.methods = methods;
        this.tableLength = tableLength;
    }

    /** A source that holds this class alone, as {@link #NAME}. */
    public ClassSource source() {
        return ClassSource.memory(NAME, classFile(NAME));
    }

    public byte[] classFile(String name) {
        ClassWriter type = begin(name);
        for (int i = 0; i < methods; i++) {
            addMaximum(type, "atLeast" + i, i);
        }
        addTable(type, name.replace('.', '/'));
        return type.toByteArray();
    }

    /** Defines without complaint, and throws a {@link VerifyError} when it is linked. */
    static byte[] unverifiable() {
        ClassWriter type = begin(NAME);
        MethodVisitor code = staticMethod(type, "wrongReturn", "()I");
        code.visitInsn(Opcodes.RETURN);
        code.visitMaxs(0, 0);
        return type.toByteArray();
    }

    /** Links without complaint, and throws an {@link ExceptionInInitializerError} when it is initialised. */
    static byte[] uninitialisable() {
        ClassWriter type = begin(NAME);
        MethodVisitor code = staticMethod(type, "<clinit>", "()V");
        code.visitInsn(Opcodes.ACONST_NULL);
        code.visitInsn(Opcodes.ATHROW);
        code.visitMaxs(0, 0);
        return type.toByteArray();
    }

    private static ClassWriter begin(String name) {
        ClassWriter type = new ClassWriter(ClassWriter.COMPUTE_FRAMES);
        type.visit(
                Opcodes.V1_8,
                Opcodes.ACC_PUBLIC | Opcodes.ACC_SUPER,
                name.replace('.', '/'),
                null,
                "java/lang/Object",
                null);
        return type;
    }

    private static MethodVisitor staticMethod(ClassWriter type, String name, String descriptor) {
        MethodVisitor code = type.visitMethod(Opcodes.ACC_STATIC, name, descriptor, null, null);
        code.visitCode();
        return code;
    }

    /** {@code static int name(int n) { return n < floor ? floor : n; }} */
    private static void addMaximum(ClassWriter type, String name, int floor) {
        MethodVisitor code = staticMethod(type, name, "(I)I");
        Label notBelow = new Label();
        code.visitVarInsn(Opcodes.ILOAD, 0);
        code.visitLdcInsn(floor);
        code.visitJumpInsn(Opcodes.IF_ICMPGE, notBelow);
        code.visitLdcInsn(floor);
        code.visitInsn(Opcodes.IRETURN);
        code.visitLabel(notBelow);
        code.visitVarInsn(Opcodes.ILOAD, 0);
        code.visitInsn(Opcodes.IRETURN);
        code.visitMaxs(0, 0);
    }

    /** {@code static int[] table; static { int[] t = new int[n]; do { t[--n] = n; } while (n > 0); table = t; }} */
    private void addTable(ClassWriter type, String owner) {
        type.visitField(Opcodes.ACC_STATIC, "table", "[I", null, null);
        MethodVisitor code = staticMethod(type, "<clinit>", "()V");
        Label next = new Label();
        code.visitLdcInsn(tableLength);
        code.visitInsn(Opcodes.DUP);
        code.visitVarInsn(Opcodes.ISTORE, 0);
        code.visitIntInsn(Opcodes.NEWARRAY, Opcodes.T_INT);
        code.visitLabel(next);
        code.visitIincInsn(0, -1);
        code.visitInsn(Opcodes.DUP);
        code.visitVarInsn(Opcodes.ILOAD, 0);
        code.visitInsn(Opcodes.DUP);
        code.visitInsn(Opcodes.IASTORE);
        code.visitVarInsn(Opcodes.ILOAD, 0);
        code.visitJumpInsn(Opcodes.IFGT, next);
        code.visitFieldInsn(Opcodes.PUTSTATIC, owner, "table", "[I");
        code.visitInsn(Opcodes.RETURN);
        code.visitMaxs(0, 0);
    }
}
