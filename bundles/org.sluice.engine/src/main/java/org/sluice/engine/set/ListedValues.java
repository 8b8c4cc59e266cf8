package org.sluice.engine.set;

import org.jspecify.annotations.Nullable;
import org.sluice.engine.batch.Repertoire;
import org.sluice.engine.batch.Rows;
import org.sluice.engine.batch.Texts;

/** The values of a small set without keys, laid out so that a draw only has to point at one. */
final class ListedValues implements OpenSet.Values {
  private static final int MOST_ENTRIES = 1 << 14;
  private static final int MOST_BYTES = 1 << 18;

  private final Texts values;
  private final @Nullable Repertoire repertoire;

  private ListedValues(Texts values, int count) {
    this.values = values;
    this.repertoire = Repertoire.of(values, count);
  }

  /** Lists the values of so many entries, unless they are too many or too long for that. */
  static OpenSet.Values of(OpenSet.EntryValue source, long entries) {
    if (entries > MOST_ENTRIES) {
      return source;
    }
    var values = new Texts();
    values.reset((int) entries);
    for (int index = 0; index < entries; index++) {
      source.put(index, values, index);
      if (values.end(index) > MOST_BYTES) {
        return source;
      }
    }
    return new ListedValues(values, (int) entries);
  }

  @Override
  public void put(Rows rows, long[] indexes, Texts out) {
    out.view(values.data());
    out.markMadeOf(repertoire);
    for (int i = 0; i < rows.count(); i++) {
      int entry = (int) indexes[i];
      if (values.isNull(entry)) {
        out.setNull(rows.get(i));
      } else {
        out.set(rows.get(i), values.start(entry), values.end(entry));
      }
    }
  }
}
