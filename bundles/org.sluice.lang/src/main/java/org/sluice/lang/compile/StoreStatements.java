package org.sluice.lang.compile;

import org.jspecify.annotations.Nullable;
import org.sluice.engine.plan.StoreKind;
import org.sluice.lang.catalog.Part;
import org.sluice.lang.catalog.StatementKind;
import org.sluice.lang.structure.Section;
import org.sluice.lang.syntax.Statement;

/** Refuses the statements that a section's format could only ignore. */
final class StoreStatements {
  private StoreStatements() {}

  static void check(Context context, Section section, @Nullable StoreKind store) {
    for (Statement statement : section.statements()) {
      String need = unmetNeed(statement.kind(), store);
      if (need != null) {
        context.error(statement.at(), statement.kind().keyword() + " needs " + need);
      }
    }
    if (section.part() == Part.OUTPUT && (store == StoreKind.XLS || store == StoreKind.RANDOM)) {
      String advice = store == StoreKind.XLS ? "; write an .xlsx file with /PROCESS=XLSX" : "";
      context.error(section.head().at(), store + " is a format of inputs only" + advice);
    }
  }

  private static @Nullable String unmetNeed(StatementKind kind, @Nullable StoreKind store) {
    return switch (kind) {
      case QUERY -> store == StoreKind.ODBC ? null : "a table, with /PROCESS=ODBC";
      case UPDATE, DELETE -> store != null && store.isDatabase() ? null : "a table or a collection";
      case DATA, HEADREC, FOOTREC -> store == null ? null : "a target of text";
      case HEADER -> store == null || store.isSpreadsheet() ? null : "text or a spreadsheet";
      default -> null;
    };
  }
}
