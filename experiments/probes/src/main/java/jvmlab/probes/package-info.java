/** Code that runs inside the JVM under test. */
package jvmlab.probes;
