package org.sluice.engine.set;

import org.sluice.engine.batch.Rows;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.fake.Series;
import org.sluice.engine.random.Dice;

/** The values of a set that is nothing but one range, for one thread. */
final class LoneRange implements OpenSet.Values {
  private final Series range;
  private final Dice dice;

  LoneRange(Series range, Dice dice) {
    this.range = range;
    this.dice = dice;
  }

  @Override
  public void put(Rows rows, long[] indexes, Texts out) {
    long count = range.count();
    for (int i = 0; i < rows.count(); i++) {
      indexes[i] = dice.below(rows.get(i), RangeValues.NUMBERS_FOR_ENTRY, count);
    }
    spell(rows, indexes, out);
    out.markMadeOf(range.repertoire());
  }

  private void spell(Rows rows, long[] indexes, Texts out) {
    int at = out.reserve((long) range.longest() * rows.count());
    byte[] data = out.data();
    for (int i = 0; i < rows.count(); i++) {
      at = range.writeValue(indexes[i], data, at);
      out.finish(rows.get(i), at);
    }
  }
}
