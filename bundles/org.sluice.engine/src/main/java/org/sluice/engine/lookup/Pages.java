package org.sluice.engine.lookup;

import java.util.Arrays;
import org.sluice.engine.batch.Bytes;
import org.sluice.engine.batch.Rows;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.sort.Payload;

/** Entries in memory, end to end in large arrays, with the address of each. */
final class Pages {
  private static final int FIRST_PAGE = 1 << 10;
  private static final int FULL_PAGE = 1 << 21;

  private byte[][] pages = {Bytes.allocate(FIRST_PAGE)};
  private int used;
  private long[] addresses = new long[16];
  private int count;

  int count() {
    return count;
  }

  /** Adds a batch, and returns the bytes that the pages have grown by. */
  long add(Rows rows, Texts[] cells) {
    if (count + rows.count() > addresses.length) {
      addresses = Arrays.copyOf(addresses, Math.max(count + rows.count(), 2 * count));
    }
    long grown = 0;
    for (int i = 0; i < rows.count(); i++) {
      int size = Payload.size(cells, rows.get(i));
      byte[] page = pages[pages.length - 1];
      if (used + size + Bytes.SLACK > page.length) {
        page = addPage(Math.max(size, Math.min(FULL_PAGE, 2 * page.length)));
        grown += page.length;
      }
      Payload.put(cells, rows.get(i), page, used);
      addresses[count++] = ((pages.length - 1L) << Integer.SIZE) | used;
      used += size;
    }
    return grown;
  }

  long address(int index) {
    return addresses[index];
  }

  Entry at(long address, Entry entry) {
    return entry.at(page(address), (int) address);
  }

  Entry entry(int index, Entry entry) {
    return at(addresses[index], entry);
  }

  /**
   * This and {@link #copy} do without an {@link Entry}. Pointing one at a page stores a reference,
   * and threads that do so for each record slow each other down in the collector's card table.
   */
  boolean hasKey(long address, Texts keys, int row) {
    return Payload.startsWith(page(address), (int) address, keys, row);
  }

  void copy(int index, int cell, Texts out, int row) {
    long address = addresses[index];
    Payload.copy(page(address), (int) address, cell, out, row);
  }

  /** The first byte at an address, for a caller that wants it in the processor's cache. */
  byte touch(long address) {
    return page(address)[(int) address];
  }

  /** Gives the entries other indexes. */
  void rearrange(long[] newAddresses) {
    addresses = newAddresses;
  }

  private byte[] page(long address) {
    return pages[(int) (address >>> Integer.SIZE)];
  }

  private byte[] addPage(int size) {
    pages = Arrays.copyOf(pages, pages.length + 1);
    pages[pages.length - 1] = Bytes.allocate(size);
    used = 0;
    return pages[pages.length - 1];
  }
}
