package org.sluice.engine.sort;

import java.util.SplittableRandom;
import org.sluice.engine.batch.Bytes;
import org.sluice.engine.batch.Rows;

/** The places of entries picked from a pile at about even steps. */
final class KeySample {
  /** Longer keys are cut, which only puts those that agree so far in one bucket. */
  private static final int LONGEST_KEY = 1 << 18;

  /** Long keys are picked more rarely, so that the sample stays this much smaller than the pile. */
  private static final int SPARSENESS = 64;

  /** After its key a sample has its entry's place, and the weight that it stands for. */
  private static final int PAYLOAD = 2 * Long.BYTES;

  private final PartSize partSize;

  /** Uneven steps keep the sample from falling in with a pattern of the data. */
  private final SplittableRandom steps = new SplittableRandom(1);

  private final Part keys = new Part();
  private byte[] entry = Bytes.allocate(0);
  private long untilNext;
  private long total;

  KeySample(PartSize partSize) {
    this.partSize = partSize;
  }

  static long placeOf(Part keys, int index) {
    return Bytes.word(keys.data(), keys.keyEnd(index));
  }

  /** Picks from a batch's entries, which start at a place of the pile. Batches come in order. */
  void add(Part batch, long place) {
    if (batch.count() == 0) {
      return;
    }
    int weight = partSize.weight(batch.size() / batch.count());
    long batchWeight = (long) weight * batch.count();
    while (untilNext < batchWeight) {
      int step = pick(batch, batch.offset((int) (untilNext / weight)), place, weight);
      untilNext += Math.max(weight, step / 2 + steps.nextLong(step + 1L));
    }
    untilNext -= batchWeight;
  }

  /** The keys that cut the pile into at most so many buckets, in order. */
  Part splitters(int mostBuckets) {
    keys.sort(0);
    long perBucket = Math.max(partSize.bytes(), total / mostBuckets);
    var chosen = new Rows().clear(keys.count());
    long weight = 0;
    for (int i = 0; i < keys.count(); i++) {
      weight += Bytes.word(keys.data(), keys.keyEnd(i) + Long.BYTES);
      if (weight >= perBucket) {
        chosen.add(i);
        weight = 0;
      }
    }
    keys.retain(chosen);
    return keys;
  }

  void clear() {
    keys.clear();
    total = 0;
  }

  /** Returns the weight that the sample stands for. */
  private int pick(Part batch, int offset, long batchPlace, int ownWeight) {
    int length = Math.min(LONGEST_KEY, Entry.keyLength(batch.data(), offset));
    int weight = Math.max(Math.max(ownWeight, partSize.sampleWeight()), SPARSENESS * length);
    entry = Bytes.grow(entry, (long) Entry.HEADER + length + PAYLOAD);
    Entry.putHeader(entry, 0, length, PAYLOAD);
    int end = Bytes.copy(batch.data(), offset + Entry.HEADER, length, entry, Entry.HEADER);
    Bytes.putWord(entry, end, batchPlace + offset);
    Bytes.putWord(entry, end + Long.BYTES, weight);
    keys.append(entry, 0, end + PAYLOAD);
    total += weight;
    return weight;
  }
}
