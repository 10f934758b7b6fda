/** Claims about escape analysis and scalar replacement. */
@NullMarked
package jvmlab.lab.claims.escape;

import org.jspecify.annotations.NullMarked;
