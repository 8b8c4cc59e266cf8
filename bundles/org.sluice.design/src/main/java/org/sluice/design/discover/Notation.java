package org.sluice.design.discover;

import org.sluice.engine.plan.DataType;
import org.sluice.engine.plan.Kind;
import org.sluice.engine.plan.ValueType;

/** The ways in which a column of text may spell values of a type. */
enum Notation {
  POINT(DataType.NUMERIC),
  COMMA(DataType.NUMERIC),
  DOLLARS(DataType.CURRENCY),
  ISO_DATE(DataType.ISO_DATE),
  AMERICAN_DATE(DataType.AMERICAN_DATE),
  EUROPEAN_DATE(DataType.EUROPEAN_DATE),
  ISO_TIMESTAMP(DataType.ISO_TIMESTAMP),
  AMERICAN_TIMESTAMP(DataType.AMERICAN_TIMESTAMP),
  EUROPEAN_TIMESTAMP(DataType.EUROPEAN_TIMESTAMP),
  TIME(DataType.ISO_TIME);

  private final DataType dataType;

  Notation(DataType dataType) {
    this.dataType = dataType;
  }

  ValueType type() {
    return new ValueType(dataType, null, this == COMMA);
  }

  Kind kind() {
    return dataType.kind();
  }
}
