package org.sluice.engine.sort;

import java.util.Arrays;
import java.util.List;

/**
 * Entries that cut a pile into buckets of about one part each. An entry's address breaks ties, so
 * the entries of one hot key spread over several buckets, in their input order.
 */
final class Splitters {
  private static final int MOST_BUCKETS = 1 << 14;

  private final byte[][] buffers;
  private final long[] pointers;

  /** How many first bytes all the splitters share. */
  private final int depth;

  /** The splitters' words at that depth, halved to be positive, and padded to a power of two. */
  private final long[] words;

  Splitters(List<Segment> segments, byte[][] buffers, PartSize partSize) {
    this.buffers = buffers;
    this.pointers = pick(sortedSample(segments), partSize);
    this.depth = pointers.length == 0 ? 0 : commonLength(0, pointers.length - 1);
    this.words = new long[Integer.highestOneBit(2 * pointers.length + 1)];
    Arrays.setAll(
        words,
        i -> i < pointers.length ? Entry.word(buffer(i), offset(i), depth) >>> 1 : Long.MAX_VALUE);
  }

  int buckets() {
    return pointers.length + 1;
  }

  /** How many first bytes all the keys of a bucket share. */
  int depthOf(int bucket) {
    return bucket == 0 || bucket == pointers.length ? 0 : commonLength(bucket - 1, bucket);
  }

  /** The number of splitters that come before an entry. */
  int bucketOf(byte[] buffer, long pointer) {
    int at = Pointers.offset(pointer);
    if (depth > 0 && Entry.commonLength(buffer, at, buffer(0), offset(0), 0, depth) < depth) {
      return Entry.compare(buffer, at, buffer(0), offset(0), 0) < 0 ? 0 : pointers.length;
    }
    long word = Entry.word(buffer, at, depth) >>> 1;
    int below = countBelow(word);
    return words[below] == word
        ? amongEqualWords(buffer, pointer, below, countBelow(word + 1))
        : below;
  }

  /** A binary search without branches, which on shuffled keys would be mispredicted. */
  private int countBelow(long word) {
    int below = 0;
    for (int step = words.length >> 1; step > 0; step >>= 1) {
      below += step & (int) ((words[below + step - 1] - word) >> (Long.SIZE - 1));
    }
    return below;
  }

  private int amongEqualWords(byte[] buffer, long pointer, int from, int to) {
    boolean keysGoOn = Entry.continues(words[from] << 1);
    int low = from;
    int high = to;
    while (low < high) {
      int middle = (low + high) >>> 1;
      int order =
          keysGoOn
              ? Entry.compare(
                  buffer(middle),
                  offset(middle),
                  buffer,
                  Pointers.offset(pointer),
                  depth + Entry.WORD_BYTES)
              : 0;
      if (order < 0 || (order == 0 && pointers[middle] < pointer)) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low;
  }

  private RadixSort sortedSample(List<Segment> segments) {
    var sample = new RadixSort();
    sample.reset(buffers, segments.stream().mapToInt(segment -> segment.samples.size()).sum());
    for (int i = 0; i < segments.size(); i++) {
      for (int offset : segments.get(i).samples) {
        sample.add(Pointers.of(i, offset));
      }
    }
    sample.sort(0);
    return sample;
  }

  private long[] pick(RadixSort sample, PartSize partSize) {
    long[] weights = new long[sample.count()];
    Arrays.setAll(weights, i -> Math.max(partSize.sampleWeight(), sizeOf(sample.pointer(i))));
    long perBucket = Math.max(partSize.bytes(), Arrays.stream(weights).sum() / MOST_BUCKETS);
    long[] picked = new long[sample.count()];
    int count = 0;
    long weight = 0;
    for (int i = 0; i < weights.length; i++) {
      weight += weights[i];
      if (weight >= perBucket) {
        picked[count++] = sample.pointer(i);
        weight = 0;
      }
    }
    return Arrays.copyOf(picked, count);
  }

  private int sizeOf(long pointer) {
    return Entry.size(buffers[Pointers.buffer(pointer)], Pointers.offset(pointer));
  }

  private int commonLength(int one, int other) {
    return Entry.commonLength(
        buffer(one), offset(one), buffer(other), offset(other), 0, Integer.MAX_VALUE);
  }

  private byte[] buffer(int splitter) {
    return buffers[Pointers.buffer(pointers[splitter])];
  }

  private int offset(int splitter) {
    return Pointers.offset(pointers[splitter]);
  }
}
