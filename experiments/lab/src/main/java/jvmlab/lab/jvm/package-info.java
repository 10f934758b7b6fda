/** Finds JDKs, checks flags, and starts and stops child JVMs. Nothing else starts a process. */
@NullMarked
package jvmlab.lab.jvm;

import org.jspecify.annotations.NullMarked;
