package jvmlab.lab.bench.measure;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class TimeLeftTest {
    @Test
    void aSlowForkRaisesItNoFasterThanTheClockRuns() {
        var left = new TimeLeft();
        assertThat(left.at(0, 0, 21, 0)).isEqualTo(21);
        assertThat(left.at(5, 1, 120, 0)).isEqualTo(26);
    }

    @Test
    void aBudgetCountsDown() {
        var left = new TimeLeft();
        assertThat(left.at(0, 0, 60, 400)).isEqualTo(400);
        assertThat(left.at(30, 10, 50, 370)).isEqualTo(370);
    }
}
