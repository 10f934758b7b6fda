package jvmlab.lab.jvm;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ThisMachineTest {
    private static Optional<String> arm(String... parts) {
        return ThisMachine.cpuIn(Arrays.stream(parts)
                .flatMap(part -> Stream.of("BogoMIPS\t: 50.00", "CPU implementer\t: 0x41", "CPU part\t: " + part, ""))
                .toList());
    }

    @Test
    void differentArmCpusHaveDifferentNames() {
        assertThat(arm("0xd0c", "0xd0c")).hasValue("CPU implementer 0x41 CPU part 0xd0c");
        assertThat(arm("0xd05", "0xd0b")).hasValue("CPU implementer 0x41 CPU part 0xd05+0xd0b");
    }

    @Test
    void anX86CpuHasItsModelName() {
        assertThat(ThisMachine.cpuIn(List.of("cpu family\t: 25", "model name\t: AMD EPYC", "cpu MHz\t: 3000")))
                .hasValue("AMD EPYC");
    }
}
