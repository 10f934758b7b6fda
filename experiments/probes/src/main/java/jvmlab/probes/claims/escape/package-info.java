/** Claims about escape analysis and scalar replacement. */
package jvmlab.probes.claims.escape;
