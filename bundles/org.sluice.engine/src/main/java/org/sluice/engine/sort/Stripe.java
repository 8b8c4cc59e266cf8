package org.sluice.engine.sort;

import java.util.ArrayList;
import java.util.List;
import org.sluice.engine.batch.Bytes;
import org.sluice.engine.batch.Vector;

/** Segments that follow each other, whose entries' pointers fill one slab, ordered by bucket. */
final class Stripe {
  private final int firstSegment;
  private final int endSegment;
  private final int entries;
  private byte[] pointers = {};
  private int[] bucketStarts = {};

  /** What one thread needs while it orders a stripe. */
  static final class Scratch {
    private long[] pointers = {};
    private char[] buckets = {};

    private void reset(int entries) {
      if (pointers.length < entries) {
        pointers = new long[Vector.capacityFor(entries)];
        buckets = new char[pointers.length];
      }
    }
  }

  private Stripe(int firstSegment, int endSegment, int entries) {
    this.firstSegment = firstSegment;
    this.endSegment = endSegment;
    this.entries = entries;
  }

  /** Groups the segments into stripes of up to so many entries; a larger segment stands alone. */
  static List<Stripe> of(List<Segment> segments, int mostEntries) {
    var stripes = new ArrayList<Stripe>();
    int first = 0;
    int entries = 0;
    for (int i = 0; i < segments.size(); i++) {
      entries += segments.get(i).count;
      if (i + 1 == segments.size() || entries + segments.get(i + 1).count > mostEntries) {
        stripes.add(new Stripe(first, i + 1, entries));
        first = i + 1;
        entries = 0;
      }
    }
    return stripes;
  }

  void order(List<Segment> segments, Splitters splitters, Slabs slabs, Scratch scratch) {
    scratch.reset(entries);
    int done = 0;
    for (int index = firstSegment; index < endSegment; index++) {
      classify(segments.get(index), index, splitters, scratch, done);
      done += segments.get(index).count;
    }
    pointers = slabs.take(entries * Long.BYTES);
    bucketStarts = new int[splitters.buckets() + 1];
    distribute(scratch);
  }

  int count(int bucket) {
    return bucketStarts[bucket + 1] - bucketStarts[bucket];
  }

  void addBucket(int bucket, RadixSort sort) {
    for (int i = bucketStarts[bucket]; i < bucketStarts[bucket + 1]; i++) {
      sort.add(Bytes.word(pointers, i * Long.BYTES));
    }
  }

  private static void classify(
      Segment segment, int index, Splitters splitters, Scratch scratch, int first) {
    int at = segment.start;
    for (int i = first; i < first + segment.count; i++) {
      long pointer = Pointers.of(index, at);
      scratch.pointers[i] = pointer;
      scratch.buckets[i] = (char) splitters.bucketOf(segment.slab, pointer);
      at += Entry.size(segment.slab, at);
    }
  }

  /** Fills each bucket from its end, which leaves the counts at the buckets' starts. */
  private void distribute(Scratch scratch) {
    for (int i = 0; i < entries; i++) {
      bucketStarts[scratch.buckets[i]]++;
    }
    for (int bucket = 1; bucket < bucketStarts.length; bucket++) {
      bucketStarts[bucket] += bucketStarts[bucket - 1];
    }
    for (int i = entries - 1; i >= 0; i--) {
      Bytes.putWord(pointers, --bucketStarts[scratch.buckets[i]] * Long.BYTES, scratch.pointers[i]);
    }
  }
}
