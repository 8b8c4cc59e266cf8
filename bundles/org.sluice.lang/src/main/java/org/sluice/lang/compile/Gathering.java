package org.sluice.lang.compile;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import org.sluice.engine.plan.Expr;
import org.sluice.engine.plan.Field;
import org.sluice.engine.plan.Item;
import org.sluice.engine.plan.Placement;
import org.sluice.engine.plan.Source;
import org.sluice.engine.plan.Span;
import org.sluice.lang.symbols.Scope;
import org.sluice.lang.symbols.Symbol;

/** Makes one record of a job's inputs, matching their fields by name. */
final class Gathering {
  private final Context context;
  private final List<CompiledInput> inputs;
  private final List<Field> gathered = new ArrayList<>();
  private final CurrentRecord record;

  Gathering(Context context, List<CompiledInput> inputs) {
    this.context = context;
    this.inputs = inputs;
    this.record =
        inputs.size() == 1
            ? new CurrentRecord(
                inputs.getFirst().scope(), List.copyOf(inputs.getFirst().columns()), inputs)
            : gather();
  }

  CurrentRecord record() {
    return record;
  }

  /** One for each name; none if there is just one input. */
  List<Field> fields() {
    return gathered;
  }

  private CurrentRecord gather() {
    var scope = new Scope();
    var byName = new LinkedHashMap<String, List<Symbol>>();
    for (CompiledInput input : inputs) {
      for (Scope.Name name : input.scope().own()) {
        if (name.isQualified()) {
          scope.define(name);
        } else {
          String key = name.spelling().toUpperCase(Locale.ROOT);
          byName.computeIfAbsent(key, _ -> new ArrayList<>()).add(name.symbol());
        }
      }
    }
    byName.values().forEach(namesakes -> scope.define(join(namesakes)));
    return new CurrentRecord(scope, items(), inputs);
  }

  private Symbol join(List<Symbol> namesakes) {
    var declarations = new ArrayList<Span>();
    var fields = new ArrayList<Expr.Ref>();
    for (Symbol symbol : namesakes) {
      declarations.addAll(symbol.declarations());
      if (symbol.field() != null) {
        fields.add(symbol.field().usedAt(symbol.field().at()));
      }
    }
    Symbol first = namesakes.getFirst();
    Field field = null;
    if (!fields.isEmpty()) {
      Expr.Ref model = fields.getFirst();
      boolean personal = fields.stream().anyMatch(each -> context.field(each).personal());
      field =
          context.newField(
              first.name(), model.type(), new Source.Gathered(fields), personal, model.at());
      gathered.add(field);
      context.inheritSpec(field, context.field(model));
    }
    return context
        .symbols()
        .declare(
            new Symbol(
                first.kind(), first.name(), List.copyOf(declarations), first.statement(), field));
  }

  private List<Item> items() {
    var placed = new HashMap<String, Item.Placed>();
    for (CompiledInput input : inputs) {
      for (Item.Placed column : input.columns()) {
        placed.putIfAbsent(column.field().name().toUpperCase(Locale.ROOT), column);
      }
    }
    var columns = new ArrayList<Item.Placed>();
    for (Field field : gathered) {
      Item.Placed column = requireNonNull(placed.get(field.name().toUpperCase(Locale.ROOT)));
      columns.add(new Item.Placed(field, column.placement(), column.heading()));
    }
    return inARow(columns, inputs);
  }

  /** Puts columns one after another, with the first separator that any of the inputs has. */
  static List<Item> inARow(List<Item.Placed> columns, List<CompiledInput> inputs) {
    String separator =
        inputs.stream()
            .flatMap(input -> input.columns().stream())
            .map(column -> column.placement().separator())
            .filter(each -> !each.isEmpty())
            .findFirst()
            .orElse("");
    var items = new ArrayList<Item>();
    for (Item.Placed column : columns) {
      Placement own = column.placement();
      var placement =
          new Placement(
              separator.isEmpty() ? null : items.size() + 1,
              separator,
              own.frame(),
              own.size(),
              own.fill(),
              own.alignment());
      items.add(new Item.Placed(column.field(), placement, column.heading()));
    }
    return items;
  }
}
