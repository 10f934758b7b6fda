package jvmlab.lab.jvm;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import jvmlab.lab.InputException;
import org.junit.jupiter.api.Test;

class FlagsTest {
    @Test
    void splitsAsAShellWouldAndExpandsNothing() {
        assertThat(Flags.split(" -Da='x y'\t-Db=\"$HOME \\\"q\\\"\" -Dc=a\\ b -Dd=`id`;* --add-opens a/b=C"))
                .containsExactly("-Da=x y", "-Db=$HOME \"q\"", "-Dc=a b", "-Dd=`id`;*", "--add-opens=a/b=C");
        assertThat(Flags.split("")).isEmpty();
        assertThatThrownBy(() -> Flags.split("-Da='x"))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("unclosed");
    }

    @Test
    void theLaterListWinsOnlyWhereBothSetTheSameThing() {
        assertThat(merge(
                        "-XX:+UseTLAB -Xmx1g -XX:+UseSerialGC -Da=1 -Db=1",
                        "-XX:-UseTLAB -XX:MaxHeapSize=2g -XX:+UseG1GC -Da=2"))
                .containsExactly("-Db=1", "-XX:-UseTLAB", "-XX:MaxHeapSize=2g", "-XX:+UseG1GC", "-Da=2");
        assertThat(merge("-XX:CompileCommand=a", "-XX:CompileCommand=b")).hasSize(2);
    }

    @Test
    void aHeapSizeWinsOverTheOneThatContradictsIt() {
        assertThat(merge("-Xms256m -Xmx256m", "-Xmx64m")).containsExactly("-Xms64m", "-Xmx64m");
        assertThat(merge("-Xms256m -Xmx256m", "-Xms1g")).containsExactly("-Xmx1g", "-Xms1g");
        assertThat(merge("-Xms256m -Xmx256m", "-Xmx1g")).containsExactly("-Xms256m", "-Xmx1g");
    }

    private static List<String> merge(String base, String over) {
        return Flags.merge(Flags.split(base), Flags.split(over));
    }
}
