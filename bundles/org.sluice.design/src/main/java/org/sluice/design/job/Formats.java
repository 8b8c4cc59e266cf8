package org.sluice.design.job;

import java.util.List;
import java.util.Locale;
import org.sluice.engine.plan.StoreKind;
import org.sluice.engine.store.Addresses;
import org.sluice.lang.catalog.AttributeKind;
import org.sluice.lang.catalog.ProcessKind;

/** What a wizard needs to know of the formats. */
public final class Formats {
  private Formats() {}

  /** The format that an address suggests. A connection's name alone suggests a table. */
  public static ProcessKind guess(String address) {
    String lower = address.toLowerCase(Locale.ROOT).replaceFirst("\\.gz$", "");
    if (Addresses.namesTable(lower)) {
      return lower.contains(";mongodb") ? ProcessKind.MONGODB : ProcessKind.ODBC;
    }
    return switch (lower.substring(lower.lastIndexOf('.') + 1)) {
      case "csv" -> ProcessKind.CSV;
      case "json", "jsonl" -> ProcessKind.JSON;
      case "xml" -> ProcessKind.XML;
      case "xlsx" -> ProcessKind.XLSX;
      case "xls" -> ProcessKind.XLS;
      default -> ProcessKind.RECORD;
    };
  }

  /** Whether its records are lines that the fields alone lay out, so that columns have no names. */
  public static boolean isPlainText(ProcessKind format) {
    return format.store() == null && format != ProcessKind.CSV;
  }

  public static boolean isDatabase(ProcessKind format) {
    StoreKind store = format.store();
    return store != null && store.isDatabase();
  }

  /** The attributes that name a field's column, the usual one first. */
  static List<AttributeKind> naming(ProcessKind format) {
    if (format == ProcessKind.RANDOM) {
      // Invented fields have no columns, but pass a heading on to their copies.
      return List.of(AttributeKind.CDEF);
    }
    return isPlainText(format) ? List.of() : AttributeKind.naming(format.store());
  }
}
