package org.sluice.design.guide;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.sluice.design.job.DraftField;
import org.sluice.design.job.DraftSection;
import org.sluice.design.job.DraftTarget;
import org.sluice.design.job.FieldValue;
import org.sluice.design.job.Formats;
import org.sluice.design.job.RecordField;
import org.sluice.design.job.RowFilter;
import org.sluice.design.job.SortKey;
import org.sluice.engine.plan.Change;
import org.sluice.lang.catalog.ProcessKind;
import org.sluice.lang.catalog.StatementKind;
import org.sluice.lang.edit.Quoting;

/** The parts of a draft in a few words, as a table's cell has room for. */
public final class Summaries {
  private Summaries() {}

  public static String format(ProcessKind kind) {
    return switch (kind) {
      case RECORD, DELIMITED, FIXED -> "Text";
      case ODBC -> "Table";
      case MONGODB -> "Collection";
      case XLSX, XLS -> "Sheet";
      case RANDOM -> "Generated";
      case CSV, JSON, XML -> kind.name();
    };
  }

  /** Whatever makes a section read or write other than all of its rows. */
  public static String options(DraftSection section) {
    List<String> words = new ArrayList<>();
    if (section instanceof DraftTarget target) {
      words.add(mode(target));
      target.aggregates().forEach(aggregate -> words.add(Totals.wording(aggregate)));
    }
    for (RowFilter filter : section.filters()) {
      words.add((filter.include() ? "only " : "without ") + filter.condition());
    }
    addSetting(words, section, "by a query", StatementKind.QUERY);
    addSetting(words, section, "skips %s", StatementKind.INSKIP, StatementKind.OUTSKIP);
    addSetting(words, section, "%s rows", StatementKind.INCOLLECT, StatementKind.OUTCOLLECT);
    addSetting(words, section, "rejects to %s", StatementKind.REJECT);
    return words.isEmpty() ? "All rows" : String.join("; ", words);
  }

  private static String mode(DraftTarget target) {
    Change.Mode mode = target.mode();
    if (mode == Change.Mode.UNSTATED && Formats.isDatabase(target.format())) {
      boolean inPlace =
          target.draft().sources().stream()
              .anyMatch(source -> source.address().equals(target.address()));
      return inPlace ? "In place" : "Append";
    }
    return Modes.wording(mode, target.format());
  }

  private static void addSetting(
      List<String> words, DraftSection section, String template, StatementKind... kinds) {
    Stream.of(kinds)
        .map(section::setting)
        .filter(value -> !value.isEmpty())
        .map(template::formatted)
        .forEach(words::add);
  }

  public static String order(SortKey key) {
    return (key.descending() ? "Descending" : "Ascending")
        + (key.ignoreCase() ? ", ignoring case" : "");
  }

  public static String value(DraftField field) {
    FieldValue value = field.value();
    if (value.kind() == FieldValue.Kind.COPY) {
      return RecordField.nameIn(value.text()).equalsIgnoreCase(field.name())
          ? "Copied"
          : "Copy of " + value.text();
    }
    return value.equals(FieldValue.RANDOM) ? "Random " + field.type().dataType() : value.text();
  }

  public static String separator(String separator) {
    return switch (separator) {
      case "" -> "None: fixed columns";
      case "\t" -> "Tab";
      case "," -> "Comma";
      case ";" -> "Semicolon";
      case "|" -> "Vertical bar";
      default -> Quoting.string(separator);
    };
  }
}
