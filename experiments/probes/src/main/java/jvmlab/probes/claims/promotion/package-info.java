/** Probes for the claims about promotion. */
package jvmlab.probes.claims.promotion;
