package org.sluice.lang.compile;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.sluice.engine.plan.Field;
import org.sluice.engine.plan.Item;
import org.sluice.engine.plan.Layout;
import org.sluice.engine.plan.Placement;
import org.sluice.engine.plan.Source;
import org.sluice.engine.plan.Span;

/**
 * Lays out an output that has no fields: the line as it was read if that can be, else each field.
 */
final class WholeRecord {
  private final Context context;
  private final CurrentRecord record;
  private final Storage target;
  private final Span at;

  WholeRecord(Context context, CurrentRecord record, Storage target, Span at) {
    this.context = context;
    this.record = record;
    this.target = target;
    this.at = at;
  }

  /**
   * @param output how messages name the output
   */
  Layout layout(String output) {
    if (!context.sections().isComplete()) {
      return new Layout.AsRead();
    }
    if (keepsLines()) {
      var fields = new ArrayList<Field>();
      record.inputs().forEach(input -> fields.addAll(input.input().fields()));
      context.leaks().addWholeRecord(fields, at, output);
      warnOfUnwritten(fields, output);
      return new Layout.AsRead();
    }
    if (!record.inputs().isEmpty() && record.scope().own().isEmpty() && target.available()) {
      context.error(at, "this output is written field by field, but the input has no /FIELD");
    }
    var layout = new Layout.Items(copies());
    context.leaks().addWholeRecord(layout.fields(), at, output);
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
  private void warnOfUnwritten(List<Field> fields, String output) {
    var stored = new HashSet<String>();
    for (Field field : fields) {
      String name = field.name().toUpperCase(Locale.ROOT);
      if (field.inputs().isEmpty()) {
        stored.add(name);
      } else if (stored.contains(name)) {
        String message = " writes each line as it was read, without the new value of ";
        context.diagnostics().warning(at, output + message + field.name());
      }
    }
  }

  private List<Item> copies() {
    var items = new ArrayList<Item>();
    for (Item item : record.items()) {
      if (item instanceof Item.Placed(Field field, Placement placement, String heading)) {
        Field copy =
            context.newField(
                field.name(),
                field.type().withDecimalComma(target.decimalComma()),
                new Source.Derived(field.usedAt(at), null, false),
                false,
                at);
        Placement place = target.isCsv() ? Placement.delimited(items.size() + 1, ",") : placement;
        items.add(new Item.Placed(copy, place, heading));
      } else if (!target.isCsv()) {
        items.add(item);
      }
    }
    return items;
  }
}
