package org.sluice.lang.compile;

import static java.util.Objects.requireNonNullElse;

import java.nio.charset.Charset;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.plan.Address;
import org.sluice.engine.plan.StoreKind;
import org.sluice.engine.plan.TextFormat;
import org.sluice.lang.catalog.AttributeKind;
import org.sluice.lang.catalog.ProcessKind;
import org.sluice.lang.catalog.StatementKind;
import org.sluice.lang.diagnostic.Diagnostic;
import org.sluice.lang.diagnostic.Spelling;
import org.sluice.lang.source.Limits;
import org.sluice.lang.structure.Section;
import org.sluice.lang.syntax.Term;

/**
 * Where and how the records of a section are stored.
 *
 * @param store null for lines of text
 * @param known false if an error hides the format, so that nothing is known about its fields
 */
record Storage(
    List<Address> addresses,
    TextFormat format,
    @Nullable StoreKind store,
    boolean decimalComma,
    boolean known) {
  static final Storage LINES = new Storage(List.of(), TextFormat.LINES, null, false, true);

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
    var places = new SectionAddresses(context, section, process);
    boolean known = process != null || !section.has(StatementKind.PROCESS);
    if (known) {
      StoreStatements.check(context, section, places.store());
    }
    return new Storage(
        places.addresses(), format, places.store(), Boolean.TRUE.equals(comma), known);
  }

  boolean isCsv() {
    return format.csv();
  }

  /** Whether fields are parted by nothing but their own separators and columns. */
  boolean isPlainText() {
    return known && store == null;
  }

  /**
   * The attributes that name a field's column, the usual one first; none if columns have no names.
   */
  List<AttributeKind> naming() {
    return isCsv() || store != null ? AttributeKind.naming(store) : List.of();
  }

  /** Whether a target's columns are there before the job, which must keep to their names. */
  boolean isDatabase() {
    return store != null && store.isDatabase();
  }

  /** The name under which a field is stored: the format's own attribute, else its name. */
  String outsideName(FieldSpec spec, String name) {

    return AttributeKind.naming(store).stream()
        .map(spec::text)
        .filter(Objects::nonNull)
        .findFirst()
        .orElse(name);
  }

  /** RECORD stands for every name of plain lines. */
  private static @Nullable ProcessKind process(Context context, Term term) {
    String name = context.values().text(term);
    if (name == null) {
      return null;
    }
    ProcessKind kind = ProcessKind.ALL.find(name);
    if (kind == null) {
      context.report(ProcessKind.ALL.unknown(term.at(), "format", name));
    }
    return kind == ProcessKind.DELIMITED || kind == ProcessKind.FIXED ? ProcessKind.RECORD : kind;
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
