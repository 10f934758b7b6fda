/** Claims about when objects move to the old generation. */
@NullMarked
package jvmlab.lab.claims.promotion;

import org.jspecify.annotations.NullMarked;
