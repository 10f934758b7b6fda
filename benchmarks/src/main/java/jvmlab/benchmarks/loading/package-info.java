/** What do {@code loadClass} and {@code Class.forName} cost, and where does the time go? */
package jvmlab.benchmarks.loading;
