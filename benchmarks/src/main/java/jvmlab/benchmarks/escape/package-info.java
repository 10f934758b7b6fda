/** Which allocations and locks does C2's escape analysis remove? */
package jvmlab.benchmarks.escape;
