package org.sluice.engine.sort;

import org.sluice.engine.batch.Bytes;

/** The entries of batches that follow each other: first as they came, then grouped by bucket. */
final class Slab {
  private byte[] data;
  private int used;
  private int[] bucketStarts = {};

  Slab(int size) {
    data = Bytes.allocate(size);
  }

  byte[] data() {
    return data;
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
   * Groups the entries by bucket, in their order. Unless they are sorted, they move to the buffer
   * of a thread's spare slab, which gets theirs in return.
   */
  void regroup(int index, BucketSearch search, Slab spare) {
    // Each bucket's start is kept one place up, where it moves on to the next bucket's start.
    int[] starts = search.find(data, used, index);
    for (int bucket = 1; bucket < starts.length; bucket++) {
      starts[bucket] += starts[bucket - 1];
    }
    if (search.wereGrouped()) {
      System.arraycopy(starts, 1, starts, 0, starts.length - 1);
    } else {
      byte[] old = data;
      if (spare.capacity() == capacity()) {
        data = spare.data;
        spare.data = old;
      } else {
        data = Bytes.allocate(capacity());
      }
      scatter(old, search, starts);
    }
    bucketStarts = starts;
  }

  void addBucket(int bucket, Part part) {
    part.append(data, bucketStarts[bucket], bucketStarts[bucket + 1]);
  }

  private void scatter(byte[] entries, BucketSearch search, int[] starts) {
    int index = 0;
    for (int at = 0; at < used; ) {
      int size = Entry.size(entries, at);
      int next = search.bucket(index++) + 1;
      System.arraycopy(entries, at, data, starts[next], size);
      starts[next] += size;
      at += size;
    }
  }
}
