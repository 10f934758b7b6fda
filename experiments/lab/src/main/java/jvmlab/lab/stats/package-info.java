/** Intervals, the stopping rule and steady-state detection, as pure functions. */
@NullMarked
package jvmlab.lab.stats;

import org.jspecify.annotations.NullMarked;
