package org.sluice.lang.compile;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.plan.Item;
import org.sluice.lang.symbols.Scope;

/**
 * The record that the action and the outputs see.
 *
 * @param items its fields and literals as they stand, for an output without fields of its own
 * @param inputs those whose lines the record still is; none after {@code /INREC}
 * @param lines null if there are no such inputs
 */
record CurrentRecord(
    Scope scope, List<Item> items, List<CompiledInput> inputs, @Nullable InputLines lines) {
  CurrentRecord(Scope scope, List<Item> items, List<CompiledInput> inputs) {
    this(scope, items, inputs, inputs.isEmpty() ? null : new InputLines(inputs));
  }
}
