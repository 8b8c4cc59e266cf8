package org.sluice.engine.sort;

import java.util.ArrayList;
import java.util.List;

/** Entries of one batch that lie end to end in a slab. */
final class Segment {
  /** The number of the batch's ticket. */
  final long batch;

  final byte[] slab;
  final int start;

  /** The offsets of the entries that were picked for the splitters. */
  final List<Integer> samples = new ArrayList<>();

  int count;

  Segment(long batch, byte[] slab, int start) {
    this.batch = batch;
    this.slab = slab;
    this.start = start;
  }
}
