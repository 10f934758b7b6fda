/** What do thread-local allocation buffers save, and which objects bypass them? */
package jvmlab.benchmarks.tlab;
