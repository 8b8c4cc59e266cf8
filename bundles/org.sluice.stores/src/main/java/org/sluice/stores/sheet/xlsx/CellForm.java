package org.sluice.stores.sheet.xlsx;

/** How a written cell is typed and shown. */
enum CellForm {
  TEXT(""),
  /** Text with line breaks, which show only in a cell that wraps. */
  LINES(""),
  HEADING(""),
  BOOLEAN(""),
  NUMBER("0"),
  GROUPED_NUMBER("#,##0"),
  DOLLARS("\"$\"#,##0"),
  ISO_DATE("yyyy\\-mm\\-dd"),
  AMERICAN_DATE("mm\\/dd\\/yyyy"),
  EUROPEAN_DATE("dd\\.mm\\.yyyy"),
  TIME("hh:mm:ss"),
  ISO_TIMESTAMP("yyyy\\-mm\\-dd\\ hh:mm:ss"),
  AMERICAN_TIMESTAMP("mm\\/dd\\/yyyy\\ hh:mm:ss"),
  EUROPEAN_TIMESTAMP("dd\\.mm\\.yyyy\\ hh:mm:ss");

  /** The most that a number format can show. */
  static final int MOST_DECIMALS = 30;

  private final String code;

  CellForm(String code) {
    this.code = code;
  }

  boolean isText() {
    return this == TEXT || this == LINES || this == HEADING;
  }

  /** Its number format, with decimals of the number or of its seconds; empty for none. */
  String code(int decimals) {
    return decimals == 0 ? code : code + "." + "0".repeat(decimals);
  }
}
