/** What do compressed object pointers save, and what do they cost? */
package jvmlab.benchmarks.oops;
