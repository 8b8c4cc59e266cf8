package org.sluice.engine.read;

import org.sluice.engine.delimited.StrayRows;

/** What a reader meets that is allowed, but that the user may not know of. */
enum Oddity {
  EMPTY_ROWS("empty rows were skipped"),
  ROWS_OF_SEPARATORS("rows of only separators were read as records; /PROCESS=CSV skips them"),
  BLANK_LINES("lines of only blanks were read as records"),
  TOTALS_ROW(StrayRows.TOTALS_REMARK);

  private final String remark;

  Oddity(String remark) {
    this.remark = remark;
  }

  String remark() {
    return remark;
  }
}
