package org.sluice.lang.catalog;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.plan.StoreKind;

/** The formats that {@code /PROCESS} names. */
public enum ProcessKind implements Entry {
  CSV("Comma-separated values under a line of headings."),
  RECORD("Lines of text, laid out by the fields. This is the default."),
  DELIMITED("Lines of text, like RECORD."),
  FIXED("Lines of text, like RECORD."),
  JSON("An array of objects, or one object a line."),
  XML("One element for each record."),
  XLSX("A sheet of a workbook."),
  XLS("A sheet of a workbook in the older format; for reading only."),
  ODBC("A table of a database."),
  MONGODB("A collection of MongoDB."),
  RANDOM("Generated records.");

  public static final Vocabulary<ProcessKind> ALL = new Vocabulary<>(List.of(values()));

  private final String help;

  ProcessKind(String help) {
    this.help = help;
  }

  @Override
  public String help() {
    return help;
  }

  /** Null for lines of text. */
  public @Nullable StoreKind store() {
    return switch (this) {
      case CSV, RECORD, DELIMITED, FIXED -> null;
      case JSON, XML, XLSX, XLS, ODBC, MONGODB, RANDOM -> StoreKind.valueOf(name());
    };
  }
}
