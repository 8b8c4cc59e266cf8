package org.sluice.engine.random;

import org.jspecify.annotations.Nullable;
import org.sluice.engine.batch.Moments;
import org.sluice.engine.batch.Repertoire;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.fake.Series;
import org.sluice.engine.plan.Kind;
import org.sluice.engine.plan.ValueType;
import org.sluice.engine.time.DatePrinter;

/** A day or a second between two others, as a type spells it. For one thread. */
final class MomentRange implements Series {
  private static final int MOST_REMEMBERED = 1 << 15;

  private final ValueType type;
  private final long first;
  private final long step;
  private final long count;
  private final DatePrinter printer;
  private final Moments moment = new Moments();
  private final Texts text = new Texts();

  /** All the values, spelt once the range has given as many as it holds. */
  private final Texts spelt = new Texts();

  private long given;
  private @Nullable Repertoire repertoire;

  /** The bounds are seconds, as in {@link Moments}, and are both included. */
  MomentRange(ValueType type, long first, long last) {
    this.type = type;
    this.first = first;
    this.step = stepOf(type);
    this.count = (last - first) / step + 1;
    this.printer = new DatePrinter(type);
    moment.reset(1);
  }

  ValueType type() {
    return type;
  }

  /** The seconds between neighbouring values. */
  static long stepOf(ValueType type) {
    return type.kind() == Kind.DATE ? Moments.SECONDS_PER_DAY : 1;
  }

  @Override
  public int longest() {
    return printer.longest();
  }

  @Override
  public long count() {
    return count;
  }

  @Override
  public @Nullable Repertoire repertoire() {
    return repertoire;
  }

  @Override
  public int writeValue(long index, byte[] buffer, int at) {
    return given == count ? spelt.copyTo((int) index, buffer, at) : writeAfresh(index, buffer, at);
  }

  private int writeAfresh(long index, byte[] buffer, int at) {
    if (count <= MOST_REMEMBERED && ++given == count) {
      spellAll();
    }

    return spell(index).copyTo(0, buffer, at);
  }

  private void spellAll() {
    spelt.reset((int) count);
    for (int index = 0; index < count; index++) {
      Texts one = spell(index);
      spelt.put(index, one.data(), one.start(0), one.end(0));
    }
    repertoire = Repertoire.of(spelt, (int) count);
  }

  private Texts spell(long index) {
    moment.set(0, first + index * step, 0, Moments.NO_ZONE);
    text.reset(1);
    printer.print(moment, 0, text);
    return text;
  }
}
