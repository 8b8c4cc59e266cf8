package org.sluice.engine.read;

/** What a reader meets that is allowed, but that the user may not know of. */
enum Oddity {
  EMPTY_ROWS("empty rows were skipped"),
  ROWS_OF_SEPARATORS("rows of only separators were read as records; /PROCESS=CSV skips them"),
  TOTALS_ROW("the last row looks like totals, and was read as a record; /INSKIP_LAST=1 drops it");

  private final String remark;

  Oddity(String remark) {
    this.remark = remark;
  }

  String remark() {
    return remark;
  }
}
