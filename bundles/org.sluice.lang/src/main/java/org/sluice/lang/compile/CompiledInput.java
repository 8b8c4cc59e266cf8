package org.sluice.lang.compile;

import java.util.List;
import org.sluice.engine.plan.Input;
import org.sluice.engine.plan.Item;
import org.sluice.lang.symbols.Scope;

/**
 * An input, with what later sections need to know of it.
 *
 * @param columns its fields as an output without fields of its own would place them
 */
record CompiledInput(Input input, Storage storage, Scope scope, List<Item.Placed> columns) {}
