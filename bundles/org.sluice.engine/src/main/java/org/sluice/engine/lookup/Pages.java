package org.sluice.engine.lookup;

import java.util.Arrays;
import org.sluice.engine.batch.Bytes;
import org.sluice.engine.batch.Rows;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.sort.Payload;

/** Entries in memory, end to end in large arrays, with the address of each. */
final class Pages {
  /** An address is a page's number above a place in it. A longer entry has a page to itself. */
  static final int ADDRESS_BITS = 40;

  private static final int PLACE_BITS = 21;
  private static final int FIRST_PAGE = 1 << 10;
  private static final int FULL_PAGE = 1 << PLACE_BITS;

  /** How far into an entry a lookup mostly reads. */
  private static final int USUAL_REACH = 24;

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
      addresses[count++] = ((pages.length - 1L) << PLACE_BITS) | used;
      used += size;
    }
    return grown;
  }

  long address(int index) {
    return addresses[index];
  }

  Entry at(long address, Entry entry) {
    return entry.at(page(address), place(address));
  }

  /**
   * This and {@link #copy} do without an {@link Entry}. Pointing one at a page stores a reference,
   * and threads that do so for each record slow each other down in the collector's card table.
   */
  boolean hasKey(long address, Texts keys, int row) {
    return Payload.startsWith(page(address), place(address), keys, row);
  }

  void copy(long address, int cell, Texts out, int row) {
    Payload.copy(page(address), place(address), cell, out, row);
  }

  boolean haveSameKey(long one, long other) {
    return Arrays.equals(
        page(one), keyStart(one), keyEnd(one), page(other), keyStart(other), keyEnd(other));
  }

  /** Hashes the keys of so many entries from an index on. */
  void hashKeys(int from, int count, long[] hashes) {
    for (int i = 0; i < count; i++) {
      long address = addresses[from + i];
      hashes[i] = KeyTable.hash(page(address), keyStart(address), keyEnd(address));
    }
  }

  /** Reads from an entry, for a caller that wants it in the processor's cache. */
  int touch(long address) {
    byte[] page = page(address);
    return page[place(address)] + page[place(address) + USUAL_REACH];
  }

  /** Gives the entries other indexes. */
  void rearrange(long[] newAddresses) {
    addresses = newAddresses;
  }

  private byte[] page(long address) {
    return pages[(int) (address >>> PLACE_BITS)];
  }

  private static int place(long address) {
    return (int) address & (FULL_PAGE - 1);
  }

  private int keyStart(long address) {
    return Payload.valueStart(page(address), place(address));
  }

  private int keyEnd(long address) {
    return Payload.valueEnd(page(address), place(address));
  }

  private byte[] addPage(int size) {
    pages = Arrays.copyOf(pages, pages.length + 1);
    pages[pages.length - 1] = Bytes.allocate(size);
    used = 0;
    return pages[pages.length - 1];
  }
}
