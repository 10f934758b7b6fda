/** Reads object layouts and mark words from inside the JVM under test. */
package jvmlab.probes.layout;
