/** When a class is loaded, verified, prepared and resolved. */
package jvmlab.probes.claims.linking;
