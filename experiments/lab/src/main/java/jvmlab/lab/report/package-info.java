/** Turns records into one table model, and that into every format. */
@NullMarked
package jvmlab.lab.report;

import org.jspecify.annotations.NullMarked;
