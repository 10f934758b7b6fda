/** Claims about the sizes of the generations, and about what starts a collection. */
@NullMarked
package jvmlab.lab.claims.generations;

import org.jspecify.annotations.NullMarked;
