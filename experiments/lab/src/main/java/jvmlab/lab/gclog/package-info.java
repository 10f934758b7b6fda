/** Turns the lines of a GC log into collections, and those into an analysis. Streams, and knows nothing of processes. */
@NullMarked
package jvmlab.lab.gclog;

import org.jspecify.annotations.NullMarked;
