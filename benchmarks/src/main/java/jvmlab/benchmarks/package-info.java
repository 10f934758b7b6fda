/** The JMH benchmarks, a package for each family. */
package jvmlab.benchmarks;
