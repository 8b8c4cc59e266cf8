package org.sluice.engine.sort;

import java.util.Arrays;
import org.sluice.engine.batch.Bytes;

/** The next entries of a spilled run, in memory. */
final class RunWindow {
  private final SpillFile file;
  private final long end;
  private final byte[] data;
  private final int capacity;
  private long position;
  private int filled;

  /** Where each whole entry starts, and after them where the last one ends. */
  private int[] offsets = new int[16];

  private int first;
  private int count;

  RunWindow(SpillFile file, SpillFile.Run run, int usualCapacity) {
    this.file = file;
    this.position = run.start();
    this.end = run.end();
    this.capacity = Math.max(usualCapacity, run.largestEntry());
    this.data = Bytes.allocate(capacity);
  }

  /** Whether the run goes on after the window's entries. */
  boolean hasMore() {
    return position < end || offsets[count] < filled;
  }

  /** Reads on, unless the window is still half full. */
  void refill() {
    int start = offsets[first];
    if (position == end || (first < count && start < capacity / 2)) {
      return;
    }
    filled -= start;
    System.arraycopy(data, start, data, 0, filled);
    int length = (int) Math.min(capacity - filled, end - position);
    file.read(position, data, filled, length);
    position += length;
    filled += length;
    index();
  }

  /** Whether this window's last key comes before the other's. */
  boolean endsBefore(RunWindow other) {
    return compareWithLast(count - 1, other) < 0;
  }

  /** How many entries come before the other window's last key or, with ties, are not after it. */
  int countUpTo(RunWindow bound, boolean withTies) {
    int low = first;
    int high = count;
    while (low < high) {
      int middle = (low + high) >>> 1;
      if (compareWithLast(middle, bound) < (withTies ? 1 : 0)) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low - first;
  }

  int remaining() {
    return count - first;
  }

  /** Moves the next entries to a part. */
  void take(int entries, Part part) {
    part.append(data, offsets[first], offsets[first + entries]);
    first += entries;
  }

  private int compareWithLast(int index, RunWindow other) {
    return Entry.compare(data, offsets[index], other.data, other.offsets[other.count - 1], 0);
  }

  private void index() {
    first = 0;
    count = 0;
    int at = 0;
    while (at + Entry.HEADER <= filled && Entry.size(data, at) <= filled - at) {
      at += Entry.size(data, at);
      if (++count == offsets.length) {
        offsets = Arrays.copyOf(offsets, 2 * count);
      }
      offsets[count] = at;
    }
  }
}
