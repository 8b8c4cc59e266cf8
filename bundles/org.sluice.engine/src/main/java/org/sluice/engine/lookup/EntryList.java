package org.sluice.engine.lookup;

import java.util.Arrays;
import java.util.function.Consumer;
import org.sluice.engine.batch.Bytes;
import org.sluice.engine.batch.Rows;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.sort.Payload;

/** Entries without keys, end to end in large arrays, with the address of each. */
final class EntryList extends LoadedEntries {
  /** An address is a page's number above a place in it. A longer entry has a page to itself. */
  private static final int PLACE_BITS = 21;

  private static final int FIRST_PAGE = 1 << 10;
  private static final int FULL_PAGE = 1 << PLACE_BITS;
  private static final int MOST_ENTRIES = 1 << 28;

  /** An address, in an array that grows by doubling. */
  private static final long BYTES_PER_ENTRY = 2 * Long.BYTES;

  private final EntryLayout layout;
  private byte[][] pages = {Bytes.allocate(FIRST_PAGE)};
  private int used;
  private long[] addresses = new long[16];
  private int count;

  EntryList(EntryLayout layout) {
    this.layout = layout;
  }

  @Override
  public long size() {
    return count;
  }

  @Override
  public Cursor cursor() {
    return new ByIndex();
  }

  @Override
  long add(Rows rows, Texts[] cells) {
    if (count + rows.count() > addresses.length) {
      addresses = Arrays.copyOf(addresses, Math.max(count + rows.count(), 2 * count));
    }
    long bytes = BYTES_PER_ENTRY * rows.count();
    for (int i = 0; i < rows.count(); i++) {
      int size = Payload.size(cells, rows.get(i));
      byte[] page = pages[pages.length - 1];
      if (used + size + Bytes.SLACK > page.length) {
        page = addPage(Math.max(size, Math.min(FULL_PAGE, 2 * page.length)));
        bytes += page.length;
      }
      Payload.put(cells, rows.get(i), page, used);
      addresses[count++] = ((pages.length - 1L) << PLACE_BITS) | used;
      used += size;
    }
    return count > MOST_ENTRIES ? FULL : bytes;
  }

  private byte[] addPage(int size) {
    pages = Arrays.copyOf(pages, pages.length + 1);
    pages[pages.length - 1] = Bytes.allocate(size);
    used = 0;
    return pages[pages.length - 1];
  }

  private final class ByIndex extends MemoryCursor {
    ByIndex() {
      super(layout);
    }

    @Override
    public void find(Rows rows, Texts keys, Matches matches, Consumer<Rows> found) {
      throw new UnsupportedOperationException("the entries have no keys");
    }

    @Override
    byte[] data(long index) {
      return pages[(int) (addresses[(int) index] >>> PLACE_BITS)];
    }

    @Override
    int start(long index) {
      return (int) addresses[(int) index] & (FULL_PAGE - 1);
    }
  }
}
