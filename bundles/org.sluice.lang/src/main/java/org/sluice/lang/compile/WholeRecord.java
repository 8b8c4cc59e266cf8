package org.sluice.lang.compile;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.plan.Field;
import org.sluice.engine.plan.Item;
import org.sluice.engine.plan.Layout;
import org.sluice.engine.plan.Placement;
import org.sluice.engine.plan.Source;
import org.sluice.engine.plan.Span;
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
    if (!target.isCsv()) {
      return record.items();
    }
    var columns = new ArrayList<Item>();
    for (Item item : record.items()) {
      if (item instanceof Item.Placed(Field field, Placement _, String heading)) {
        columns.add(new Item.Placed(field, Placement.delimited(columns.size() + 1, ","), heading));
      }
    }
    return columns;
  }

  boolean isCsv() {
    return target.isCsv();
  }

  Layout layout() {
    if (!context.sections().isComplete()) {
      return new Layout.AsRead();
    }
    if (keepsLines()) {
      var fields = new ArrayList<Field>();
      record.inputs().forEach(input -> fields.addAll(input.input().fields()));
      context.leaks().addWholeRecord(fields, this);
      warnOfUnwritten(fields);
      return new Layout.AsRead();
    }
    if (!record.inputs().isEmpty() && record.scope().own().isEmpty() && target.available()) {
      context.error(at, "this output is written field by field, but the input has no /FIELD");
    }
    var layout = new Layout.Items(copies());
    context.leaks().addWholeRecord(layout.fields(), this);
    return layout;
  }

  private boolean keepsLines() {
    List<CompiledInput> inputs = record.inputs();
    if (inputs.isEmpty()
        || (target.isCsv() && !inputs.stream().allMatch(input -> input.storage().isCsv()))) {
      return false;
    }
    if (inputs.stream().anyMatch(input -> input.scope().own().isEmpty())) {
      return true;
    }
    boolean respells = target.decimalComma() || !target.format().nullText().isEmpty();
    return !respells && inputs.stream().skip(1).allMatch(input -> alike(input, inputs.getFirst()));
  }

  private static boolean alike(CompiledInput one, CompiledInput other) {
    return one.storage().isCsv() == other.storage().isCsv() && places(one).equals(places(other));
  }

  private static List<Map.Entry<String, Source>> places(CompiledInput input) {
    return input.stored().stream()
        .map(field -> Map.entry(field.name().toUpperCase(Locale.ROOT), field.source()))
        .toList();
  }

  /** Someone who masks a field in the input would not expect the unmasked line to be written. */
  private void warnOfUnwritten(List<Field> fields) {
    var stored = new HashSet<String>();
    for (Field field : fields) {
      String name = field.name().toUpperCase(Locale.ROOT);
      if (field.inputs().isEmpty()) {
        stored.add(name);
      } else if (stored.contains(name)) {
        String message = " writes each line as it was read, without the new value of ";
        context.warning(at, phrase() + message + field.name());
      }
    }
  }

  private List<Item> copies() {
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
        items.add(new Item.Placed(copy, placement, heading));
      } else {
        items.add(item);
      }
    }
    return items;
  }
}
