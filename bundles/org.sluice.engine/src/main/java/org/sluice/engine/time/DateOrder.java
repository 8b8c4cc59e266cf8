package org.sluice.engine.time;

import org.sluice.engine.plan.DataType;

/** The order of year, month and day in a family of types. */
enum DateOrder {
  ISO("%Y-%m-%d", "2024-01-31"),
  AMERICAN("%m/%d/%Y", "01/31/2024"),
  EUROPEAN("%d.%m.%Y", "31.01.2024");

  private final String format;
  private final String example;

  DateOrder(String format, String example) {
    this.format = format;
    this.example = example;
  }

  static DateOrder of(DataType type) {
    return switch (type) {
      case AMERICAN_DATE, AMERICAN_TIME, AMERICAN_TIMESTAMP -> AMERICAN;
      case EUROPEAN_DATE, EUROPEAN_TIME, EUROPEAN_TIMESTAMP -> EUROPEAN;
      default -> ISO;
    };
  }

  String format() {
    return format;
  }

  String example() {
    return example;
  }
}
