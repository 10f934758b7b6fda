/** Claims about how memory is handed out. */
package jvmlab.probes.claims.allocation;
