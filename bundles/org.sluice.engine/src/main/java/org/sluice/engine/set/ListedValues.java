package org.sluice.engine.set;

import org.sluice.engine.batch.Texts;

/** The values of a small set without keys, laid out for one thread so that a draw is one copy. */
final class ListedValues implements OpenSet.EntryValue {
  private static final int MOST_ENTRIES = 1 << 14;
  private static final int MOST_BYTES = 1 << 18;

  private final Texts values = new Texts();

  private ListedValues() {}

  /** Lists the values of so many entries, unless they are too many or too long for that. */
  static OpenSet.EntryValue of(OpenSet.EntryValue source, long entries) {
    if (entries > MOST_ENTRIES) {
      return source;
    }
    var listed = new ListedValues();
    listed.values.reset((int) entries);
    for (int index = 0; index < entries; index++) {
      source.put(index, listed.values, index);
      if (listed.values.end(index) > MOST_BYTES) {
        return source;
      }
    }
    return listed;
  }

  @Override
  public void put(long index, Texts out, int row) {
    int entry = (int) index;
    if (values.isNull(entry)) {
      out.setNull(row);
    } else {
      out.put(row, values.data(), values.start(entry), values.end(entry));
    }
  }
}
