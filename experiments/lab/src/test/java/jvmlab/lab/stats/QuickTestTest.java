package jvmlab.lab.stats;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class QuickTestTest {
    /** In how many of 1,000 tests a ratio that one try measures to within 15% is found to differ. */
    private static long found(double ratio, int fewestToAgree) {
        var random = new Random(1);
        return IntStream.range(0, 1000)
                .filter(test ->
                        QuickTest.differs(() -> ratio * Math.exp(0.15 * random.nextGaussian()), 1.12, fewestToAgree))
                .count();
    }

    @Test
    void aLargeDifferenceIsFoundThroughNoiseAndNoneIsSeldomInvented() {
        assertThat(found(1.3, 5)).isGreaterThan(950).isGreaterThan(found(1.3, 1));
        assertThat(found(1, 5)).isLessThan(50);
    }
}
