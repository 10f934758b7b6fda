/** Claims about what keeps an object alive. */
package jvmlab.probes.claims.reachability;
