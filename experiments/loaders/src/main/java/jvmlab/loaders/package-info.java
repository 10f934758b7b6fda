/** The class loaders that benchmarks and probes share. */
package jvmlab.loaders;
