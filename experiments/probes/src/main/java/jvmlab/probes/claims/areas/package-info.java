/** The heap, metaspace, stacks and direct memory, and how each runs out. */
package jvmlab.probes.claims.areas;
