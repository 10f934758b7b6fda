@NullMarked
package jvmlab.lab.claims;

import org.jspecify.annotations.NullMarked;
