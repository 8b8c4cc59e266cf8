package org.sluice.lang.compile;

import static java.util.Objects.requireNonNullElse;

import java.nio.charset.Charset;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.plan.TextFormat;
import org.sluice.lang.catalog.ProcessKind;
import org.sluice.lang.catalog.StatementKind;
import org.sluice.lang.diagnostic.Diagnostic;
import org.sluice.lang.diagnostic.Spelling;
import org.sluice.lang.source.Limits;
import org.sluice.lang.structure.Section;
import org.sluice.lang.syntax.Arguments;
import org.sluice.lang.syntax.Term;

/**
 * How the records of a section are stored.
 *
 * @param available false for a format that this version lacks, about whose fields nothing is known
 */
record Storage(TextFormat format, boolean decimalComma, boolean available) {
  static final Storage LINES = new Storage(TextFormat.LINES, false, true);

  static Storage of(Context context, Section section) {
    var settings = new Settings(context, section);
    ProcessKind process = settings.read(StatementKind.PROCESS, term -> process(context, term));
    String charset = settings.read(StatementKind.CHARSET, term -> charset(context, term));
    Boolean comma = settings.read(StatementKind.DECIMAL_POINT, term -> isComma(context, term));
    String nullText = settings.read(StatementKind.NULL_STR, context.values()::text);
    var format =
        new TextFormat(
            process == ProcessKind.CSV,
            requireNonNullElse(charset, TextFormat.LINES.charset()),
            (int) settings.whole(StatementKind.LENGTH, Limits.RECORD_SIZE, 0),
            requireNonNullElse(nullText, ""));
    boolean available =
        (process != null || !section.has(StatementKind.PROCESS))
            && namesTextFiles(context, section);
    return new Storage(format, Boolean.TRUE.equals(comma), available);
  }

  boolean isCsv() {
    return format.csv();
  }

  /** Reports the first of a section's paths that asks for more than a file of text. */
  private static boolean namesTextFiles(Context context, Section section) {
    for (Arguments.Item item : section.head().arguments().items()) {
      String path = requireNonNullElse(context.values().path(item.value()), "");
      String other = otherStore(path.toUpperCase(Locale.ROOT), section.has(StatementKind.PROCESS));
      if (other != null) {
        context.report(Diagnostic.unavailable(item.value().at(), other));
        return false;
      }
    }
    return true;
  }

  /** A connection is refused whatever the format, lest a message show it as a file's name. */
  private static @Nullable String otherStore(String path, boolean statesFormat) {
    if (path.contains(";DSN=") || path.contains(";MONGODB:") || path.contains(";PWD=")) {
      return "a database connection";
    }
    return !statesFormat && (path.endsWith(".XLSX") || path.endsWith(".XLS"))
        ? "a spreadsheet"
        : null;
  }

  /** Gives CSV or RECORD, which stands for every name of plain lines. */
  private static @Nullable ProcessKind process(Context context, Term term) {
    String name = context.values().text(term);
    if (name == null) {
      return null;
    }
    ProcessKind kind = ProcessKind.ALL.find(name);
    if (kind == null) {
      context.report(ProcessKind.ALL.unknown(term.at(), "format", name));
      return null;
    }
    if (!kind.isAvailable()) {
      context.report(Diagnostic.unavailable(term.at(), "/PROCESS=" + kind));
      return null;
    }
    return kind == ProcessKind.CSV ? kind : ProcessKind.RECORD;
  }

  private static @Nullable String charset(Context context, Term term) {
    String name = context.values().text(term);
    if (name == null) {
      return null;
    }
    try {
      return Charset.forName(name).name();
    } catch (IllegalArgumentException _) {
      String better = Spelling.closest(name, Charset.availableCharsets().keySet());
      String examples = better == null ? "; examples are UTF-8, windows-1252 and IBM037" : "";
      context.report(Diagnostic.misspelt(term.at(), "unknown charset " + name + examples, better));
      return null;
    }
  }

  private static @Nullable Boolean isComma(Context context, Term term) {
    String point = context.values().text(term);
    if (point != null && !point.equals(",") && !point.equals(".")) {
      context.error(term.at(), "/DECIMAL_POINT is either \",\" or \".\"");
    }
    return point == null ? null : Boolean.valueOf(point.equals(","));
  }
}
