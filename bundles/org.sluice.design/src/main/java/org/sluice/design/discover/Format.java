package org.sluice.design.discover;

import org.jspecify.annotations.Nullable;
import org.sluice.engine.plan.Input;
import org.sluice.engine.plan.Source;
import org.sluice.engine.plan.StoreKind;
import org.sluice.lang.catalog.ProcessKind;

/** How a source stores its records. Each is named as {@code /PROCESS} names it. */
public enum Format {
  CSV("CSV", null, "CDEF"),
  DELIMITED("Delimited text", null, "CDEF"),
  FIXED("Fixed columns", null, "CDEF"),
  JSON("JSON", StoreKind.JSON, "JDEF"),
  XML("XML", StoreKind.XML, "XDEF"),
  XLSX("Spreadsheet (.xlsx)", StoreKind.XLSX, "SDEF"),
  XLS("Spreadsheet (.xls)", StoreKind.XLS, "SDEF"),
  ODBC("SQL table", StoreKind.ODBC, "EXT_FIELD"),
  MONGODB("MongoDB collection", StoreKind.MONGODB, "MDEF");

  private final String label;
  private final @Nullable StoreKind store;
  private final String columnAttribute;

  Format(String label, @Nullable StoreKind store, String columnAttribute) {
    this.label = label;
    this.store = store;
    this.columnAttribute = columnAttribute;
  }

  /** The format of an input that has stored records. */
  public static Format of(Input input) {
    StoreKind kind = input.store();
    if (kind != null) {
      return valueOf(kind.name());
    }
    boolean delimited =
        input.stored().stream().anyMatch(field -> field.source() instanceof Source.Delimited);
    return input.format().csv() ? CSV : delimited ? DELIMITED : FIXED;
  }

  /** Null for plain lines, which may be delimited or fixed, and for generated records. */
  public static @Nullable Format of(@Nullable ProcessKind kind) {
    return kind == null || kind == ProcessKind.RECORD || kind == ProcessKind.RANDOM
        ? null
        : valueOf(kind.name());
  }

  public ProcessKind process() {
    return ProcessKind.valueOf(name());
  }

  public String label() {
    return label;
  }

  /** Null for lines of text. */
  public @Nullable StoreKind store() {
    return store;
  }

  /** The attribute that gives a field its column or path. */
  public String columnAttribute() {
    return columnAttribute;
  }

  public boolean isText() {
    return store == null;
  }

  public boolean isSeparated() {
    return this == CSV || this == DELIMITED;
  }

  public boolean isDatabase() {
    return store != null && store.isDatabase();
  }

  public boolean isSpreadsheet() {
    return store != null && store.isSpreadsheet();
  }

  /** Whether its columns are paths in documents. */
  public boolean isNested() {
    return this == JSON || this == XML || this == MONGODB;
  }
}
