package org.sluice.design.job;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.sluice.engine.plan.Field;
import org.sluice.engine.plan.Placement;
import org.sluice.lang.catalog.AttributeKind;
import org.sluice.lang.catalog.ProcessKind;
import org.sluice.lang.compile.Sketch;
import org.sluice.lang.edit.Quoting;
import org.sluice.lang.edit.StatementText;
import org.sluice.lang.edit.UnwritableException;

/**
 * How the fields of a section are written, so that a new one looks like the others.
 *
 * @param separator the one in force; empty in fixed columns
 * @param stated which of TYPE, POSITION, SEPARATOR and FRAME each field states itself
 */
record FieldStyle(ProcessKind format, String separator, String frame, Set<AttributeKind> stated) {
  static final Set<AttributeKind> STYLED =
      EnumSet.of(
          AttributeKind.TYPE, AttributeKind.POSITION, AttributeKind.SEPARATOR, AttributeKind.FRAME);

  private static final int USUAL_WIDTH = 30;

  /** In which a field states all that its format uses. */
  static FieldStyle of(ProcessKind format, String separator, String frame) {
    return new FieldStyle(
        format, separator, frame, format.store() == null ? STYLED : Set.of(AttributeKind.TYPE));
  }

  /** For a new target. Plain text looks like the source where that is text too. */
  static FieldStyle usual(ProcessKind format, Sketch job) {
    if (!Formats.isPlainText(format) || format == ProcessKind.FIXED) {
      return of(format, format == ProcessKind.CSV ? "," : "", "");
    }
    List<Placement> places = job.record().stream().map(each -> each.placed().placement()).toList();
    String separator = firstStated(places.stream().map(Placement::separator));
    boolean fixed = format == ProcessKind.RECORD && !places.isEmpty() && separator.isEmpty();
    return of(
        format,
        separator.isEmpty() && !fixed ? "\t" : separator,
        firstStated(places.stream().flatMap(place -> Stream.ofNullable(place.frame()))));
  }

  /** That of a target without fields, whose lines may be those of its source. */
  static FieldStyle implied(ProcessKind format, Sketch job, boolean asRead) {
    FieldStyle source = usual(ProcessKind.RECORD, job);
    if (Formats.isPlainText(format)) {
      return of(format, source.separator(), source.frame());
    }
    return asRead && !source.isFixed() ? of(format, source.separator(), "") : usual(format, job);
  }

  static String firstStated(Stream<String> texts) {
    return texts.filter(text -> !text.isEmpty()).findFirst().orElse("");
  }

  boolean isFixed() {
    return Formats.isPlainText(format) && separator.isEmpty();
  }

  List<AttributeKind> naming() {
    return Formats.naming(format);
  }

  List<FieldRow> copiesOfAll(RecordColumns record) {
    return numberFrom(0, copies(record.references(), record, List.of()));
  }

  /** Fields that write what a target without any does, under the same headings. */
  List<FieldRow> impliedCopies(RecordColumns record) {
    var rows = new ArrayList<FieldRow>();
    for (FieldRow row : copiesOfAll(record)) {
      String reference = row.text().subject();
      StatementText text = row.text().without(OutsideName.ATTRIBUTES);
      OutsideName known = record.outsideName(reference, naming());
      if (known != null && naming().contains(known.attribute())) {
        text = text.with(known.attribute(), Quoting.string(known.text()));
      } else if (format.store() != null && reference.contains(".")) {
        text = text.with(naming().getFirst(), Quoting.string(reference.replace('.', '_')));
      }
      Placement place = record.placement(reference);
      if (isFixed() && place != null && place.position() != null) {
        text =
            text.with(AttributeKind.POSITION, String.valueOf(place.position()))
                .with(AttributeKind.SIZE, Objects.toString(place.size(), ""));
      }
      rows.add(row.with(text));
    }
    return rows;
  }

  /** Copies under the columns' own names, changed only where another field has that name. */
  List<FieldRow> copies(List<String> references, RecordColumns record, List<String> taken) {
    var columns = new ColumnNames(this, record, taken);
    var rows = new ArrayList<FieldRow>();
    for (String reference : references) {
      if (!FieldValue.isReference(reference)) {
        throw new UnwritableException(Quoting.string(reference) + " is not the name of a field.");
      }
      StatementText text = StatementText.of("/FIELD=(" + reference + ")");
      if (stated.contains(AttributeKind.TYPE)) {
        text = text.with(AttributeKind.TYPE, record.declarableType(reference));
      }
      rows.add(
          FieldRow.added(columns.name(placed(text, width(reference, record)), reference, null)));
    }
    return rows;
  }

  /** A field that is only a name, and is placed like the others. */
  FieldRow bare(String name) {
    return FieldRow.added(placed(StatementText.of("/FIELD=(" + name + ")"), USUAL_WIDTH));
  }

  /** Adds what places a field in this style. Its position is right only once it is numbered. */
  StatementText placed(StatementText field, int width) {
    StatementText text = field;
    if (stated.contains(AttributeKind.POSITION) && !text.has(AttributeKind.POSITION)) {
      text = text.with(AttributeKind.POSITION, "1");
    }
    if (isFixed() && !text.has(AttributeKind.SIZE)) {
      text = text.with(AttributeKind.SIZE, String.valueOf(width));
    }
    if (stated.contains(AttributeKind.SEPARATOR) && !separator.isEmpty()) {
      text = text.with(AttributeKind.SEPARATOR, Quoting.string(separator));
    }
    if (stated.contains(AttributeKind.FRAME) && !frame.isEmpty()) {
      text = text.with(AttributeKind.FRAME, Quoting.string(frame));
    }
    return text;
  }

  /** In fixed columns, the width for a copy of a field. */
  static int width(String reference, RecordColumns record) {
    Field field = record.field(reference);
    Placement place = record.placement(reference);
    if (place != null && place.size() != null) {
      return place.size();
    }
    if (field == null || field.type().format() != null) {
      return USUAL_WIDTH;
    }
    // The size of a table's column counts digits, without the sign and the point.
    int stated = record.size(reference);

    return switch (field.type().kind()) {
      case DATE -> "2021-03-09".length();
      case NUMBER -> stated > 0 ? stated + "-.".length() : USUAL_WIDTH / 2;
      case TEXT -> stated > 0 ? stated : USUAL_WIDTH;
      case TIME, TIMESTAMP, CONDITION -> USUAL_WIDTH;
    };
  }

  /** Puts each field from an index on right after the one before it. */
  List<FieldRow> numberFrom(int first, List<FieldRow> rows) {
    var numbered = new ArrayList<FieldRow>();
    int next = 1;
    for (FieldRow row : rows) {
      int position = row.number(AttributeKind.POSITION);
      boolean renumbers = position > 0 && numbered.size() >= first;
      numbered.add(
          renumbers
              ? row.with(row.text().with(AttributeKind.POSITION, String.valueOf(next)))
              : row);
      next = (renumbers ? next : Math.max(next, position)) + (isFixed() ? columnsOf(row) : 1);
    }
    return numbered;
  }

  private static int columnsOf(FieldRow row) {
    int size = row.number(AttributeKind.SIZE);
    return size > 0 ? size : row.room() > 0 ? row.room() : USUAL_WIDTH;
  }
}
