package org.sluice.engine.sort;

import java.util.Arrays;
import org.sluice.engine.batch.Bytes;
import org.sluice.engine.batch.Rows;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.batch.Vector;

/** Entries in one thread's buffer: collected end to end, then put in order by an index. */
public final class Part {
  private final RadixSort sort = new RadixSort();
  private byte[] data = Bytes.allocate(0);
  private int[] offsets = new int[1];
  private int[] scratch = {};
  private int count;
  private int end;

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

  /** The bytes of one entry. */
  public int size(int index) {
    return Entry.size(data, offsets[index]);
  }

  /** A copy of some whole entries, end to end. */
  public byte[] entries(int from, int to) {
    int size = 0;
    for (int i = from; i < to; i++) {
      size += size(i);
    }
    byte[] copy = new byte[size];
    int at = 0;
    for (int i = from; i < to; i++) {
      System.arraycopy(data, offsets[i], copy, at, size(i));
      at += size(i);
    }
    return copy;
  }

  /** Adds whole entries behind the others, and returns the index of the first. */
  public int extend(byte[] entries, int from, int to) {
    int first = count;
    int start = end;
    append(entries, from, to);
    indexFrom(start);
    return first;
  }

  /** Keeps so many entries. The others must have been {@linkplain #extend added behind} them. */
  public void truncate(int kept) {
    end = kept < count ? offsets[kept] : end;
    count = kept;
  }

  /** The bytes of all the entries. */
  int size() {
    return end;
  }

  int offset(int index) {
    return offsets[index];
  }

  void clear() {
    count = 0;
    end = 0;
  }

  /** Adds whole entries, which the index does not know of yet. */
  void append(byte[] entries, int from, int to) {
    data = Bytes.grow(data, (long) end + to - from);
    System.arraycopy(entries, from, data, end, to - from);
    end += to - from;
  }

  /** Adds an entry for each row. */
  void append(Rows rows, Texts keys, Texts[] payload) {
    long keyBytes = (long) Entry.HEADER * rows.count() + keys.totalLength(rows);
    data = Bytes.grow(data, end + keyBytes + Payload.room(payload, rows));
    if (offsets.length < count + rows.count()) {
      offsets = Arrays.copyOf(offsets, Vector.capacityFor(count + rows.count()));
    }
    int at = end;
    for (int i = 0; i < rows.count(); i++) {
      int row = rows.get(i);
      int keyEnd = keys.copyTo(row, data, at + Entry.HEADER);
      int next = Payload.putMarked(payload, row, data, keyEnd);
      Entry.putHeader(data, at, keys.length(row), next - keyEnd);
      offsets[count + i] = at;
      at = next;
    }
    count += rows.count();
    end = at;
  }

  /** Room for a number for each of so many entries, until the next call. */
  int[] scratch(int entries) {
    if (scratch.length < entries) {
      scratch = new int[Vector.capacityFor(entries)];
    }
    return scratch;
  }

  /** Indexes the entries in the order in which they lie. */
  void index() {
    count = 0;
    indexFrom(0);
  }

  boolean isSorted() {
    for (int i = 1; i < count; i++) {
      if (Entry.compare(data, offsets[i - 1], data, offsets[i], 0) > 0) {
        return false;
      }
    }
    return true;
  }

  /** Sorts the entries, whose keys are known to share so many first bytes. */
  void sort(int knownDepth) {
    index();
    sort.sort(data, offsets, count, knownDepth);
  }

  /** Copies the entries in the order of the index, to a buffer with slack. */
  void copyTo(byte[] buffer) {
    int at = 0;
    for (int i = 0; i < count; i++) {
      at = Bytes.copy(data, offsets[i], Entry.size(data, offsets[i]), buffer, at);
    }
  }

  int largestEntry() {
    int largest = 0;
    for (int i = 0; i < count; i++) {
      largest = Math.max(largest, Entry.size(data, offsets[i]));
    }
    return largest;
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

  void prepend(byte[] entry) {
    int offset = end;
    append(entry, 0, Entry.size(entry, 0));
    addToIndex(offset);
    System.arraycopy(offsets, 0, offsets, 1, count - 1);
    offsets[0] = offset;
  }

  private void indexFrom(int start) {
    for (int at = start; at < end; at += Entry.size(data, at)) {
      addToIndex(at);
    }
  }

  private void addToIndex(int offset) {
    if (count == offsets.length) {
      offsets = Arrays.copyOf(offsets, 2 * count);
    }
    offsets[count++] = offset;
  }
}
