/** Counts what an HPROF heap dump holds, in memory that grows with its classes and not with its objects. */
@NullMarked
package jvmlab.lab.layout.hprof;

import org.jspecify.annotations.NullMarked;
