/** What every package may use: the error for bad input, progress, and JSON. */
@NullMarked
package jvmlab.lab;

import org.jspecify.annotations.NullMarked;
