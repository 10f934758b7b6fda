/** Workloads whose GC logs the tenuring experiments read. */
package jvmlab.probes.tenuring;
