@NullMarked
package jvmlab.lab.claims.builtin;

import org.jspecify.annotations.NullMarked;
