/** Sums up a stream of collections in constant memory: rates, pauses, thresholds, survival and why bytes were promoted. */
@NullMarked
package jvmlab.lab.gclog.analysis;

import org.jspecify.annotations.NullMarked;
