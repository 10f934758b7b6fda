@NullMarked
package jvmlab.lab.claims.initialisation;

import org.jspecify.annotations.NullMarked;
