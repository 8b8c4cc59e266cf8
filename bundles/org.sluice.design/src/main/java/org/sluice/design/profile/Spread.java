package org.sluice.design.profile;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.batch.Rows;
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

  /** Takes the values of some rows, none of them NULL, and returns how many are not of the type. */
  int add(Texts values, Rows rows);

  /** Takes in another thread's spread of the same column. */
  void merge(Spread other);

  /** The type of the values seen. */
  DataType type();

  ColumnProfile.@Nullable Range range();

  /** None for text. */
  List<Bar> bars();
}
