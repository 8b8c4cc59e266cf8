package org.sluice.engine.sort;

import org.sluice.engine.batch.Bytes;

/** The entries of batches that follow each other: first as they came, then grouped by bucket. */
final class Slab {
  final byte[] data;
  private int used;
  private int[] bucketStarts = {};

  Slab(int size) {
    data = Bytes.allocate(size);
  }

  int capacity() {
    return data.length - Bytes.SLACK;
  }

  boolean hasRoom(int size) {
    return size <= capacity() - used;
  }

  /** Sets so many bytes aside, and returns their start. */
  int reserve(int size) {
    used += size;
    return used - size;
  }

  void clear() {
    used = 0;
  }

  /**
   * Groups the entries by bucket, in their order, by way of a thread's part. Sorted ones stay where
   * they are.
   */
  void regroup(int index, BucketSearch search, Part copy) {
    copy.clear();
    copy.append(data, 0, used);
    copy.index();
    int[] buckets = search.find(copy, index);
    byte[] entries = copy.data();
    // Each bucket's start is kept one place up, where it moves on to the next bucket's start.
    int[] starts = new int[search.buckets() + 2];
    int falls = 0;
    for (int i = 0; i < copy.count(); i++) {
      starts[buckets[i] + 2] += Entry.size(entries, copy.offset(i));
      falls |= i == 0 ? 0 : buckets[i] - buckets[i - 1];
    }
    for (int bucket = 1; bucket < starts.length; bucket++) {
      starts[bucket] += starts[bucket - 1];
    }
    if (falls < 0) {
      scatter(copy, buckets, starts);
    } else {
      System.arraycopy(starts, 1, starts, 0, starts.length - 1);
    }
    bucketStarts = starts;
  }

  void addBucket(int bucket, Part part) {
    part.append(data, bucketStarts[bucket], bucketStarts[bucket + 1]);
  }

  private void scatter(Part copy, int[] buckets, int[] starts) {
    byte[] entries = copy.data();
    for (int i = 0; i < copy.count(); i++) {
      int size = Entry.size(entries, copy.offset(i));
      System.arraycopy(entries, copy.offset(i), data, starts[buckets[i] + 1], size);
      starts[buckets[i] + 1] += size;
    }
  }
}
