package org.sluice.engine.set;

import org.sluice.engine.batch.Numbers;
import org.sluice.engine.batch.Rows;
import org.sluice.engine.eval.Node;
import org.sluice.engine.plan.Selection;
import org.sluice.engine.random.Dice;

/** Chooses among the entries that match a record. */
interface Picker {
  /** What is picked when {@code ONCE} has given all the entries. */
  long NONE_LEFT = -1;

  /** Is called with some rows before any of them is picked for. */
  default void prepare(Rows rows) {}

  /** From 0 to count - 1, or {@link #NONE_LEFT}. */
  long pick(int row, long count);

  /** How many times all the entries have been given before. */
  default long pass(int row, long count) {
    return 0;
  }

  static Picker atEnd(Selection selection) {
    return selection == Selection.FIRST ? (_, _) -> 0 : (_, count) -> count - 1;
  }

  static Picker byChance(Dice dice) {
    return (row, count) -> count == 1 ? 0 : dice.below(row, 0, count);
  }

  /** Moves on by one entry after each stride of records. */
  static Picker inTurn(Selection selection, Node<Numbers> numbers, long stride) {
    return new Picker() {
      @Override
      public void prepare(Rows rows) {
        numbers.evaluate(rows);
      }

      @Override
      public long pick(int row, long count) {
        return selection == Selection.ONCE && turn(row) >= count ? NONE_LEFT : turn(row) % count;
      }

      @Override
      public long pass(int row, long count) {
        return turn(row) / count;
      }

      private long turn(int row) {
        return (numbers.values().unscaled(row) - 1) / stride;
      }
    };
  }
}
