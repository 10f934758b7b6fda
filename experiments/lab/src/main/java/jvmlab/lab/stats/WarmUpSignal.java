package jvmlab.lab.stats;

/** What can show that a fork has not reached the state in which it would stay. */
public enum WarmUpSignal {
    FALLING_COST,
    RISING_COST,
    COMPILER,
    UNTOUCHED_HEAP,
    AGEING,
    FALLING_ALLOCATION
}
