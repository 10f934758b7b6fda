/** Claims about headers, fields and references. */
@NullMarked
package jvmlab.lab.claims.layout;

import org.jspecify.annotations.NullMarked;
