package org.sluice.engine.sort;

import java.util.Arrays;
import org.sluice.engine.batch.Bytes;
import org.sluice.engine.batch.Rows;
import org.sluice.engine.batch.Vector;

/** A stretch of the sorted entries, end to end in one thread's buffer. */
public final class Part {
  private static final int CACHE_LINE = 64;

  private byte[] data = Bytes.allocate(0);
  private int[] offsets = new int[1];
  private int count;
  private int end;

  /** Keeps the loads of {@link #measure} from being optimised away. */
  @SuppressWarnings("UnusedVariable")
  private int touched;

  public int count() {
    return count;
  }

  public byte[] data() {
    return data;
  }

  public int keyStart(int index) {
    return offsets[index] + Entry.HEADER;
  }

  /** Also where the entry's payload starts. */
  public int keyEnd(int index) {
    return keyStart(index) + Entry.keyLength(data, offsets[index]);
  }

  /** The bytes of all the entries. */
  public int size() {
    return end;
  }

  int offset(int index) {
    return offsets[index];
  }

  /** Copies the entries in their sorted order. */
  void gather(byte[][] buffers, RadixSort sorted) {
    count = sorted.count();
    if (offsets.length <= count) {
      offsets = new int[Vector.capacityFor(count + 1)];
    }
    data = Bytes.grow(data, measure(buffers, sorted));
    int at = 0;
    for (int i = 0; i < count; i++) {
      byte[] buffer = buffers[Pointers.buffer(sorted.pointer(i))];
      int offset = Pointers.offset(sorted.pointer(i));
      offsets[i] = at;
      at = Bytes.copy(buffer, offset, Entry.size(buffer, offset), data, at);
    }
    end = at;
  }

  /** Adds up the sizes, and loads the entries' ends in a loop so tight that the misses overlap. */
  private long measure(byte[][] buffers, RadixSort sorted) {
    long bytes = 0;
    int loaded = 0;
    for (int i = 0; i < count; i++) {
      byte[] buffer = buffers[Pointers.buffer(sorted.pointer(i))];
      int offset = Pointers.offset(sorted.pointer(i));
      int size = Entry.size(buffer, offset);
      loaded += buffer[offset + Math.min(size, CACHE_LINE)] + buffer[offset + size];
      bytes += size;
    }
    touched = loaded;
    return bytes;
  }

  /** A copy of a whole entry, with slack. */
  byte[] entry(int index) {
    int offset = offsets[index];
    return Arrays.copyOfRange(data, offset, offset + Entry.size(data, offset) + Bytes.SLACK);
  }

  void retain(Rows indexes) {
    for (int i = 0; i < indexes.count(); i++) {
      offsets[i] = offsets[indexes.get(i)];
    }
    count = indexes.count();
  }

  /** Puts an entry first. Its bytes go after the others. */
  void prepend(byte[] entry) {
    int size = Entry.size(entry, 0);
    data = Bytes.grow(data, (long) end + size);
    System.arraycopy(entry, 0, data, end, size);
    System.arraycopy(offsets, 0, offsets, 1, count++);
    offsets[0] = end;
  }
}
