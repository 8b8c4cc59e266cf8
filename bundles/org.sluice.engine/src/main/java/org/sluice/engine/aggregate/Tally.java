package org.sluice.engine.aggregate;

import org.sluice.engine.batch.Texts;
import org.sluice.engine.plan.Expr;
import org.sluice.engine.plan.Kind;

/** What an aggregate knows of some records. One thread at a time uses an instance. */
sealed interface Tally permits NumberTally, TextTally {
  static Tally of(Expr.Aggregate aggregate) {
    return aggregate.type().kind() == Kind.NUMBER
        ? new NumberTally(aggregate.statistic())
        : new TextTally(aggregate.statistic());
  }

  /** Becomes the tally of no records. */
  void clear();

  /** Takes in the records of a tally that was written there. */
  void merge(byte[] data, int start, int end);

  /** The bytes that {@link #write} takes. */
  int size();

  /** Writes to a buffer with slack, and changes no byte past its own. */
  void write(byte[] data, int at);

  default void merge(Texts tallies, int row) {
    merge(tallies.data(), tallies.start(row), tallies.end(row));
  }

  default void merge(byte[] written) {
    merge(written, 0, written.length);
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
