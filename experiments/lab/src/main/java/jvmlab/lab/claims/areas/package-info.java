@NullMarked
package jvmlab.lab.claims.areas;

import org.jspecify.annotations.NullMarked;
