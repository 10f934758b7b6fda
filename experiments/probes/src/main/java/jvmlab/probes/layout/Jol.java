package jvmlab.probes.layout;

import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import org.openjdk.jol.vm.VM;
import org.openjdk.jol.vm.VirtualMachine;

/** JOL, set up so that it starts no other process and can read records and lambdas. */
public final class Jol {
    public static final VirtualMachine JVM = start();

    private Jol() {}

    private static VirtualMachine start() {
        System.setProperty("jol.skipHotspotSAAttach", "true");
        System.setProperty("jol.skipDynamicAttach", "true");
        System.setProperty("jol.magicFieldOffset", "true");
        return VM.current();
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
