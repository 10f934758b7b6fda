/** Claims about headers, fields and references. */
package jvmlab.probes.claims.layout;
