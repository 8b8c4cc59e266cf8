package org.sluice.engine.aggregate;

import org.sluice.engine.batch.Texts;
import org.sluice.engine.eval.Binder;
import org.sluice.engine.eval.Node;
import org.sluice.engine.plan.Expr;
import org.sluice.engine.plan.Kind;
import org.sluice.engine.plan.Statistic;

/** What an aggregate knows of some records. One thread at a time uses an instance. */
public sealed interface Tally permits NumberTally, TextTally {
  /** The tally of no records. */
  static Tally of(Expr.Aggregate aggregate) {
    return of(aggregate.type().kind() == Kind.NUMBER, aggregate.statistic());
  }

  static Tally of(boolean numeric, Statistic statistic) {
    return numeric ? new NumberTally(statistic) : new TextTally(statistic);
  }

  /** Becomes the tally of no records. */
  Tally clear();

  /** Becomes the tally that was written there. */
  Tally read(byte[] data, int start, int end);

  /** Takes in the records of another tally of the same aggregate. */
  void merge(Tally other);

  /** Its {@linkplain TallyCodes code}, or {@link TallyCodes#UNFIT}. */
  long code();

  /** The bytes that {@link #write} takes. */
  int size();

  /** Changes no byte past its own. */
  void write(byte[] data, int at);

  /** The aggregate's value for each of a column of tallies. */
  Node<?> results(Binder binder, Node<Texts> tallies);

  default Tally read(Texts tallies, int row) {
    return read(tallies.data(), tallies.start(row), tallies.end(row));
  }

  default Tally read(byte[] written) {
    return read(written, 0, written.length);
  }

  default void put(Texts out, int row) {
    int at = out.reserve(size());
    write(out.data(), at);
    out.finish(row, at + size());
  }

  default byte[] bytes() {
    var bytes = new byte[size()];
    write(bytes, 0);
    return bytes;
  }
}
