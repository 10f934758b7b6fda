/** When a class can be replaced or collected. */
package jvmlab.probes.claims.unloading;
