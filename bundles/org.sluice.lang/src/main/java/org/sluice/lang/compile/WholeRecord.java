package org.sluice.lang.compile;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.plan.Field;
import org.sluice.engine.plan.Item;
import org.sluice.engine.plan.Layout;
import org.sluice.engine.plan.Placement;
import org.sluice.engine.plan.Source;
import org.sluice.engine.plan.Span;
import org.sluice.lang.catalog.AttributeKind;
import org.sluice.lang.catalog.StatementKind;
import org.sluice.lang.syntax.Statement;

/**
 * Lays out an output that has no fields: the line as it was read if that can be, else each field.
 */
final class WholeRecord {
  private final Context context;
  private final CurrentRecord record;
  private final Storage target;
  private final Statement cause;
  private final Span at;

  /**
   * @param cause the {@code /OUTFILE}, or the first {@code /INFILE} of a job that has none
   */
  WholeRecord(Context context, CurrentRecord record, Storage target, Statement cause) {
    this.context = context;
    this.record = record;
    this.target = target;
    this.cause = cause;
    this.at = cause.at();
  }

  Span at() {
    return at;
  }

  /** Null for the output of a job that states none. */
  @Nullable Statement outfile() {
    return cause.is(StatementKind.OUTFILE) ? cause : null;
  }

  /** The output as a message names it. */
  String phrase() {
    return outfile() != null ? "an output without fields" : "a job without /OUTFILE";
  }

  /** The record's fields and literals, each placed as the target would have it. */
  List<Item> items() {
    if (isPlainLines()) {
      return record.items();
    }
    var columns = new ArrayList<Item>();
    for (Item item : record.items()) {
      if (item instanceof Item.Placed(Field field, Placement _, String _)) {
        FieldSpec spec = context.specOf(field);
        // Unlike CSV, a store cannot hold two values of one name.
        String own =
            target.store() == null || nameOf(field).equals(field.name())
                ? field.name()
                : nameOf(field).replace('.', '_');
        String name = spec == null ? own : target.outsideName(spec, own);
        if (spec != null && target.isDatabase()) {
          context.noteImpliedName(spec, own, target);
        }
        columns.add(new Item.Placed(field, Placement.delimited(columns.size() + 1, ","), name));
      }
    }
    return columns;
  }

  /** How a script names one of the record's fields. */
  String nameOf(Field field) {
    return record.nameOf(field);
  }

  List<AttributeKind> naming() {
    return target.naming();
  }

  Layout layout() {
    if (!context.sections().isComplete()) {
      return new Layout.AsRead();
    }
    InputLines lines = record.lines();
    if (lines != null && lines.suit(target)) {
      context.leaks().addWholeRecord(lines.fields(), this);
      warnIfUnwritten(lines.redefined());
      return new Layout.AsRead();
    }
    if (record.isJoined()
        && record.inputs().stream().anyMatch(input -> input.scope().own().isEmpty())) {
      context.error(
          at, phrase() + " writes the fields of both sides of the join, but one has no /FIELD");
    } else if (lines != null && record.scope().own().isEmpty() && target.known()) {
      context.error(at, "this output is written field by field, but the input has no /FIELD");
    }
    if (!context.mayImplyFields(record.items().size(), at)) {
      return new Layout.AsRead();
    }
    var layout = new Layout.Items(copies());
    context.leaks().addWholeRecord(layout.fields(), this);
    Separators.warnOfMissing(context, items());
    return layout;
  }

  private boolean isPlainLines() {
    return !target.isCsv() && target.store() == null;
  }

  /** Someone who masks a field in the input would not expect the unmasked line to be written. */
  private void warnIfUnwritten(@Nullable Field redefined) {
    if (redefined != null) {
      String message = " writes each line as it was read, without the new value of ";
      context.warning(at, phrase() + message + redefined.name());
    }
  }

  /** A CSV file's frame is there for the values that need it, unlike a field's own. */
  private boolean hasQuotedCsv() {
    return record.inputs().stream()
        .filter(input -> input.storage().isCsv())
        .flatMap(input -> input.columns().stream())
        .anyMatch(column -> "\"".equals(column.placement().frame()));
  }

  private List<Item> copies() {
    boolean asCsv = isPlainLines() && hasQuotedCsv();
    var items = new ArrayList<Item>();
    for (Item item : items()) {
      if (item instanceof Item.Placed(Field field, Placement placement, String heading)) {
        Field copy =
            context.newField(
                field.name(),
                field.type().withDecimalComma(target.decimalComma()),
                new Source.Derived(field.usedAt(at), null, false),
                false,
                at);
        items.add(new Item.Placed(copy, asCsv ? placement.amongCsv() : placement, heading));
      } else {
        items.add(item);
      }
    }
    return items;
  }
}
