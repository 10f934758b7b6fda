/** Plans and measures JMH benchmarks across jars, JDKs and flags. */
@NullMarked
package jvmlab.lab.bench;

import org.jspecify.annotations.NullMarked;
