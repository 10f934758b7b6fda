/** Object layouts under each pointer and header mode, the mark word, and the heap sizes that keep compressed oops. */
@NullMarked
package jvmlab.lab.layout;

import org.jspecify.annotations.NullMarked;
