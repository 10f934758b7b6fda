package jvmlab.lab.bench.record;

/** A rise in B/op: a share of the baseline's, or a number of bytes. The other one is 0. */
public record ByteLimit(double share, double bytes) {}
