package org.sluice.design.profile;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.plan.DataType;
import org.sluice.engine.plan.ValueType;

/** Where the values of a column lie, in the order of its type. */
sealed interface Spread permits TextSpread, NumberSpread, MomentSpread {
  static Spread of(ValueType type) {
    return switch (type.kind()) {
      case NUMBER -> new NumberSpread(type);
      case DATE, TIME, TIMESTAMP -> new MomentSpread(type);
      case TEXT, CONDITION -> new TextSpread(type);
    };
  }

  /** Prepares for a batch of so many rows. */
  void makeRoom(int rows);

  /** Counts a value that is not NULL, and returns whether it is of the type. */
  boolean add(Texts values, int row, long times);

  /** Counts the first so many of the rows, and returns how many are not of the type. */
  default int addAll(Texts values, int[] rows, int count) {
    int misfits = 0;
    for (int i = 0; i < count; i++) {
      misfits += add(values, rows[i], 1) ? 0 : 1;
    }
    return misfits;
  }

  /** Takes in another thread's spread of the same column. */
  void merge(Spread other);

  /** The type of the values seen. */
  DataType type();

  ColumnProfile.@Nullable Range range();

  /** None for text. */
  List<Bar> bars();
}
