package jvmlab.lab.bench;

import java.util.List;

/** Cells that differ on one axis only and are measured in the same rounds. The first is the baseline. */
record Comparison(Heading heading, String axis, List<Cell> sides) {}
