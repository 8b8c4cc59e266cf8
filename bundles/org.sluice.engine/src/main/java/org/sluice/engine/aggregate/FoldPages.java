package org.sluice.engine.aggregate;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.sluice.engine.batch.Bytes;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.sort.Payload;

/**
 * The entries of a {@link Fold}, end to end in pages. An entry is its key's length, the key, the
 * origin of its last record, and its columns. Its place is its page and its offset, in one int.
 */
final class FoldPages {
  private static final int OFFSET_BITS = 20;
  private static final int SMALLEST_PAGE = 1 << 16;
  private static final int KEY_AT = Integer.BYTES;

  private final int pageSize;
  private final List<byte[]> free = new ArrayList<>();
  private byte[][] pages = {};
  private int[] ends = {};
  private int count;
  private long bytes;

  /** The pages take up to about so much memory, which is at most 1 GiB. */
  FoldPages(long memory) {
    pageSize = Math.clamp(memory / 8, SMALLEST_PAGE, 1 << OFFSET_BITS);
  }

  long bytes() {
    return bytes;
  }

  int count() {
    return count;
  }

  byte[] data(int place) {
    return pages[place >>> OFFSET_BITS];
  }

  static int keyStart(int place) {
    return (place & ((1 << OFFSET_BITS) - 1)) + KEY_AT;
  }

  static int keyLength(byte[] data, int keyStart) {
    return (int) Bytes.word(data, keyStart - KEY_AT);
  }

  /** Origins are spelt so that they sort. */
  static void putOrigin(byte[] data, int keyEnd, long origin) {
    Bytes.putOrdered(data, keyEnd, origin, Long.BYTES);
  }

  /** Adds an entry, and returns its place. */
  int add(Texts keys, long origin, Texts[] columns, int row) {
    int size = KEY_AT + keys.length(row) + Long.BYTES + Payload.size(columns, row);
    if (count == 0 || ends[count - 1] > pageSize - size) {
      addPage(size);
    }
    byte[] data = pages[count - 1];
    int at = ends[count - 1];
    ends[count - 1] += size;
    Bytes.putWord(data, at, keys.length(row));
    int keyEnd = keys.copyTo(row, data, at + KEY_AT);
    putOrigin(data, keyEnd, origin);
    Payload.put(columns, row, data, keyEnd + Long.BYTES);
    return (count - 1) << OFFSET_BITS | at;
  }

  /** Points keys, with their origins, and columns at the entries of a page. Returns how many. */
  int view(int page, Texts keys, Texts[] columns) {
    byte[] data = pages[page];
    int most = ends[page] / (KEY_AT + Long.BYTES + columns.length);
    keys.reset(most);
    keys.view(data);
    for (Texts column : columns) {
      column.reset(most);
    }
    int row = 0;
    for (int at = 0; at < ends[page]; row++) {
      int keyEnd = at + KEY_AT + keyLength(data, at + KEY_AT) + Long.BYTES;
      keys.set(row, at + KEY_AT, keyEnd);
      at = Payload.view(data, keyEnd, columns, row);
    }
    return row;
  }

  void clear() {
    for (int page = 0; page < count; page++) {
      if (pages[page].length == pageSize + Bytes.SLACK) {
        free.add(pages[page]);
      }
    }
    pages = new byte[0][];
    count = 0;
    bytes = 0;
  }

  private void addPage(int entrySize) {
    if (count == pages.length) {
      pages = Arrays.copyOf(pages, 2 * count + 1);
      ends = Arrays.copyOf(ends, pages.length);
    }
    pages[count] =
        entrySize <= pageSize && !free.isEmpty()
            ? free.removeLast()
            : Bytes.allocate(Math.max(entrySize, pageSize));
    ends[count] = 0;
    bytes += pages[count++].length;
  }
}
