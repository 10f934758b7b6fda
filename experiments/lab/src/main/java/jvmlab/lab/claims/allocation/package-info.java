/** Claims about how memory is handed out. */
@NullMarked
package jvmlab.lab.claims.allocation;

import org.jspecify.annotations.NullMarked;
