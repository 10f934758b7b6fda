/** How a claim is declared and answered. The lab and the probes share these types, so they are Java 8. */
package jvmlab.claim;
