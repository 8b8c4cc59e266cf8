package org.sluice.engine.aggregate;

import java.util.ArrayList;
import java.util.List;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.plan.Expr;

/**
 * An aggregate over all the records since its last break, or over the last few of them.
 *
 * <p>A window is a queue of two stacks, so that a record can leave it without being subtracted: the
 * newer records are merged as they come, and each older one is kept merged with those after it.
 */
final class Accumulator {
  private final Expr.Aggregate aggregate;
  private final int window;
  private final Tally ofNewer;
  private final Tally scratch;
  private final List<byte[]> newer = new ArrayList<>();
  private final List<byte[]> older = new ArrayList<>();

  Accumulator(Expr.Aggregate aggregate) {
    this.aggregate = aggregate;
    this.window = aggregate.window();
    this.ofNewer = Tally.of(aggregate);
    this.scratch = Tally.of(aggregate);
  }

  Accumulator copy() {
    var copy = new Accumulator(aggregate);
    copy.ofNewer.merge(ofNewer);
    copy.newer.addAll(newer);
    copy.older.addAll(older);
    return copy;
  }

  void clear() {
    ofNewer.clear();
    newer.clear();
    older.clear();
  }

  void add(Tally share) {
    ofNewer.merge(share);
    if (window > 0) {
      newer.add(share.bytes());
      if (newer.size() + older.size() > window) {
        dropOldest();
      }
    }
  }

  void put(Texts out, int row) {
    if (older.isEmpty()) {
      ofNewer.put(out, row);
    } else {
      scratch.read(older.getLast()).merge(ofNewer);
      scratch.put(out, row);
    }
  }

  private void dropOldest() {
    if (older.isEmpty()) {
      ofNewer.clear();
      for (byte[] tally : newer.reversed()) {
        ofNewer.merge(scratch.read(tally));
        older.add(ofNewer.bytes());
      }
      newer.clear();
      ofNewer.clear();
    }
    older.removeLast();
  }
}
