/** Probes and workloads for the claims about generations. */
package jvmlab.probes.claims.generations;
