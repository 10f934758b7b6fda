/** Claims that are tested from inside the JVM under test, a package for each topic, and the workloads of the others. */
package jvmlab.probes.claims;
