/** Versioned records on disk. */
@NullMarked
package jvmlab.lab.results;

import org.jspecify.annotations.NullMarked;
