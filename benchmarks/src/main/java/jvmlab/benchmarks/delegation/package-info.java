/** What does a chain of class loaders add to a lookup? */
package jvmlab.benchmarks.delegation;
