/** Builds two states of a git repository, each in a temporary folder. */
@NullMarked
package jvmlab.lab.bench.checkout;

import org.jspecify.annotations.NullMarked;
