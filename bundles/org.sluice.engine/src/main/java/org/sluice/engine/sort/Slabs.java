package org.sluice.engine.sort;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.batch.Bytes;

/** Buffers of one size that a sorter uses again and again, so that it leaves no garbage. */
final class Slabs {
  private static final int SMALLEST = 1 << 14;
  private static final int USUAL = 1 << 20;
  private static final int LARGEST = 1 << 24;

  private final int size;
  private final Deque<byte[]> free = new ArrayDeque<>();
  private final List<byte[]> taken = new ArrayList<>();
  private final AtomicLong takenBytes = new AtomicLong();

  /** Slabs grow with the memory, as the tables that sort a pile grow with their number. */
  Slabs(long memory) {
    size =
        (int) Math.max(Math.clamp(memory / 64, SMALLEST, USUAL), Math.min(memory / 2048, LARGEST));
  }

  int size() {
    return size;
  }

  long takenBytes() {
    return takenBytes.get();
  }

  /** A buffer of at least so many bytes, with slack. */
  byte[] take(int least) {
    takenBytes.addAndGet(Math.max(least, size));
    if (least > size) {
      return Bytes.allocate(least);
    }
    byte[] slab = reuse();
    return remember(slab == null ? Bytes.allocate(size) : slab);
  }

  /** Takes back every slab. */
  synchronized void recycle() {
    free.addAll(taken);
    taken.clear();
    takenBytes.set(0);
  }

  synchronized void release() {
    free.clear();
    taken.clear();
  }

  private synchronized byte @Nullable [] reuse() {
    return free.poll();
  }

  private synchronized byte[] remember(byte[] slab) {
    taken.add(slab);
    return slab;
  }
}
