package org.sluice.lang.compile;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.plan.Field;
import org.sluice.engine.plan.Item;
import org.sluice.lang.symbols.Scope;
import org.sluice.lang.symbols.Symbol;

/**
 * The record that the action and the outputs see.
 *
 * @param items its fields and literals as they stand, for an output without fields of its own
 * @param inputs those whose fields it has; none after {@code /INREC}
 * @param lines null unless the record is still one line of such an input
 */
record CurrentRecord(
    Scope scope, List<Item> items, List<CompiledInput> inputs, @Nullable InputLines lines) {
  CurrentRecord(Scope scope, List<Item> items, List<CompiledInput> inputs) {
    this(scope, items, inputs, inputs.isEmpty() ? null : new InputLines(inputs));
  }

  /** The field's name, after its alias where the name alone means the other side of a join. */
  String nameOf(Field field) {
    Symbol meant = scope.find(field.name());
    boolean hidden =
        isJoined() && meant != null && meant.field() != null && meant.field().id() != field.id();
    return hidden ? inputs.getFirst().input().alias() + "." + field.name() : field.name();
  }

  boolean isJoined() {
    return lines == null && !inputs.isEmpty();
  }

  List<Sketch.Column> columns() {
    var columns = new ArrayList<Sketch.Column>();
    for (Item item : items) {
      if (item instanceof Item.Placed placed) {
        columns.add(new Sketch.Column(nameOf(placed.field()), placed));
      }
    }
    return columns;
  }
}
