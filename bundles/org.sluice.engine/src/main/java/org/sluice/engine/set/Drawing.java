package org.sluice.engine.set;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Locale;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.batch.Rows;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.batch.Vector;
import org.sluice.engine.eval.Binder;
import org.sluice.engine.eval.Explained;
import org.sluice.engine.eval.Frame;
import org.sluice.engine.eval.Node;
import org.sluice.engine.fake.Numeral;
import org.sluice.engine.plan.Expr;
import org.sluice.engine.plan.Selection;

/** The values of one {@code SET} field, on one thread. */
final class Drawing implements Explained {
  private static final Numeral PASSES = new Numeral(1, 1, 1, 0);

  private final Expr.Draw draw;
  private final Finder finder;
  private final Picker picker;
  private final OpenSet set;
  private final OpenSet.Values values;
  private final byte @Nullable [] fallback;
  private final Frame.Counter misses;
  private final Frame.Counter exhausted;
  private final Texts result;
  private final Consumer<Rows> pickEach = this::pick;
  private final Rows picked = new Rows();
  private long[] indexes = {};

  Drawing(Expr.Draw draw, Binder binder, Finder finder, Picker picker, OpenSet set) {
    this.draw = draw;
    this.finder = finder;
    this.picker = picker;
    this.set = set;
    this.values = set.valueOf(draw, finder.cursor(), binder);
    this.fallback = draw.fallback() == null ? null : draw.fallback().getBytes(UTF_8);
    Frame frame = binder.frame();
    String name = draw.set().name();
    this.misses = frame.counter(binder.owner() + ": no match in " + name);
    this.exhausted = frame.counter(binder.owner() + ": no entry left in " + name);
    this.result = frame.own(new Texts());
  }

  Node<Texts> node() {
    return new Node<>(result, this);
  }

  @Override
  public void run(Rows rows) {
    picker.prepare(rows);
    Rows missed = finder.find(rows, pickEach);
    for (int i = 0; i < missed.count(); i++) {
      misses.increment();
      if (fallback == null) {
        result.setNull(missed.get(i));
      } else {
        result.put(missed.get(i), fallback);
      }
    }
  }

  @Override
  public Reason explain(int row) {
    var one = new Rows().clear(1);
    one.add(row);
    if (finder.find(one, _ -> {}).count() > 0) {
      String instead = fallback == null ? ", and there is no DEFAULT" : ", so DEFAULT";
      return new Reason("no entry of " + draw.set().name() + " matches" + instead, draw.fallback());
    }
    long count = finder.count(row);
    long match = picker.pick(row, count);
    if (match == Picker.NONE_LEFT) {
      return new Reason("ONCE has used up the entries of " + draw.set().name(), null);
    }
    String among = draw.keys().isEmpty() ? "entry %d of %d in %s" : "match %d of %d in %s";
    return new Reason(
        String.format(Locale.ROOT, among, match + 1, count, draw.set().name()),
        set.describe(finder.entry(finder.index(row, match)), draw));
  }

  private void pick(Rows rows) {
    if (indexes.length < rows.count()) {
      indexes = new long[Vector.capacityFor(rows.count())];
    }
    Rows served = draw.selection() == Selection.ONCE ? withEntriesLeft(rows) : rows;
    chooseEntries(served);
    values.put(served, indexes, result);
    if (draw.selection() == Selection.SUFFIX) {
      served.forEach(row -> addSuffix(row, picker.pass(row, finder.count(row))));
    }
  }

  private void chooseEntries(Rows rows) {
    for (int i = 0; i < rows.count(); i++) {
      int row = rows.get(i);
      indexes[i] = finder.index(row, picker.pick(row, finder.count(row)));
    }
  }

  /** The other rows become NULL. */
  private Rows withEntriesLeft(Rows rows) {
    picked.clear(rows.count());
    for (int i = 0; i < rows.count(); i++) {
      int row = rows.get(i);
      if (picker.pick(row, finder.count(row)) == Picker.NONE_LEFT) {
        exhausted.increment();
        result.setNull(row);
      } else {
        picked.add(row);
      }
    }
    return picked;
  }

  private void addSuffix(int row, long pass) {
    if (pass > 0 && !result.isNull(row)) {
      int at = result.reserve((long) result.length(row) + PASSES.longest());
      result.finish(row, PASSES.spell(pass, result.data(), result.copyTo(row, result.data(), at)));
    }
  }
}
