/** The commands: parse, call, print, exit. */
@NullMarked
package jvmlab.lab.cli;

import org.jspecify.annotations.NullMarked;
