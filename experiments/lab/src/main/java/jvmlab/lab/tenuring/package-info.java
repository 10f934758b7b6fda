/** Experiments on promotion: a prediction from the flags, a real JVM, and what its GC log shows. */
@NullMarked
package jvmlab.lab.tenuring;

import org.jspecify.annotations.NullMarked;
