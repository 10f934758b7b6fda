package jvmlab.probes.layout;

import java.lang.reflect.Field;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import org.openjdk.jol.vm.VM;
import org.openjdk.jol.vm.VirtualMachine;

/** JOL, set up so that it starts no other process and can read records and lambdas. */
public final class Jol {
    public static final VirtualMachine JVM = start();

    private static final String MBEAN_BUILDER = "javax.management.builder.initial";

    private Jol() {}

    private static VirtualMachine start() {
        System.setProperty("jol.skipHotspotSAAttach", "true");
        System.setProperty("jol.skipDynamicAttach", "true");
        System.setProperty("jol.magicFieldOffset", "true");
        // JOL would start the platform's MBean server to read three flags, which takes longer than the rest of a probe.
        // If it cannot, it infers them from field offsets and addresses.
        String builder = System.setProperty(MBEAN_BUILDER, "none");
        try {
            return VM.current();
        } finally {
            if (builder == null) {
                System.clearProperty(MBEAN_BUILDER);
            } else {
                System.setProperty(MBEAN_BUILDER, builder);
            }
        }
    }

    /** Replaces JOL's guess, which under ZGC is 65536, with the step in which the JVM's own sizes grow. */
    static void measureAlignment() throws ReflectiveOperationException {
        long empty = Agent.sizeOf(new byte[0]);
        long step = 0;
        for (int length = 1; step == 0; length++) {
            step = Agent.sizeOf(new byte[length]) - empty;
        }
        Field alignment = JVM.getClass().getDeclaredField("objectAlignment");
        alignment.setAccessible(true);
        alignment.setInt(JVM, (int) step);
    }

    /** Where, ahead of its elements, an array keeps this value; -1 if nowhere. It is found by looking for it. */
    public static int offsetInArrayHeader(ToIntFunction<int[]> value) {
        // Two arrays, so that a chance match with the class pointer is ruled out.
        int[] one = IntStream.range(10_000, 11_234).toArray();
        int[] other = IntStream.range(20_000, 24_321).toArray();
        for (int offset = 0; offset < JVM.arrayBaseOffset("int"); offset += Integer.BYTES) {
            if (JVM.getInt(one, offset) == value.applyAsInt(one)
                    && JVM.getInt(other, offset) == value.applyAsInt(other)) {
                return offset;
            }
        }
        return -1;
    }
}
