/** The size of a whole heap in each mode, from a dump or a class histogram. */
@NullMarked
package jvmlab.lab.layout.heap;

import org.jspecify.annotations.NullMarked;
