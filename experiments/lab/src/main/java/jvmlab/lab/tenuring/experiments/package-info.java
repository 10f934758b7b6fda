/** One experiment a file. Each is found by its type, so there is no list. */
@NullMarked
package jvmlab.lab.tenuring.experiments;

import org.jspecify.annotations.NullMarked;
