/**
 * Predicts from a GC log what other young-generation settings would promote. {@code Sample} keeps part of the log,
 * {@code Survival} turns that into cohorts with lifetimes, and {@code Replay} collects those again under a setting.
 */
@NullMarked
package jvmlab.lab.gclog.whatif;

import org.jspecify.annotations.NullMarked;
