package org.sluice.design.job;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.plan.Field;
import org.sluice.engine.plan.Placement;
import org.sluice.lang.catalog.AttributeKind;
import org.sluice.lang.catalog.Part;
import org.sluice.lang.compile.Sketch;
import org.sluice.lang.edit.StatementText;
import org.sluice.lang.symbols.Scope;
import org.sluice.lang.symbols.Symbol;

/** What a copy needs to know of a draft's fields, each found by how the script refers to it. */
final class RecordColumns {
  private final List<Sketch.Column> columns;
  private final Scope scope;
  private final Map<Integer, Sketch.Column> byField = new HashMap<>();

  RecordColumns(JobDraft draft) {
    columns = draft.sketch().record();
    columns.forEach(column -> byField.put(column.placed().field().id(), column));
    scope =
        draft.compilation().symbols().regions().stream()
            .filter(region -> region.section().part() == Part.JOB)
            .findFirst()
            .orElseThrow()
            .fields();
  }

  List<String> references() {
    return columns.stream().map(Sketch.Column::reference).toList();
  }

  boolean has(String name) {
    return column(name) != null;
  }

  /** The usual spelling of a reference. */
  String reference(String name) {
    Sketch.Column column = column(name);
    return column == null ? name : column.reference();
  }

  /** Every name that the job gives a meaning. */
  List<String> names() {
    return scope.visible(_ -> true).stream().map(Scope.Name::spelling).toList();
  }

  @Nullable Field field(String reference) {
    Symbol symbol = scope.find(reference);
    return symbol == null ? null : symbol.field();
  }

  /** The name of a field's type; empty if stating it would change how the value is spelt. */
  String declarableType(String reference) {
    Field field = field(reference);
    return field == null || field.type().format() != null || !field.type().dataType().isDeclarable()
        ? ""
        : field.type().dataType().name();
  }

  /** The width that a field's source gives it; 0 if that states none. */
  int size(String reference) {
    Symbol symbol = scope.find(reference);
    return symbol == null
        ? 0
        : FieldRow.added(StatementText.of(symbol.statement())).number(AttributeKind.SIZE);
  }

  /** Where a field stands in the record. */
  @Nullable Placement placement(String reference) {
    Sketch.Column column = column(reference);
    return column == null ? null : column.placed().placement();
  }

  /** What the field's source calls it, in the preferred attribute if it states several. */
  @Nullable OutsideName outsideName(String reference, List<AttributeKind> preferred) {
    Symbol symbol = scope.find(reference);
    return symbol == null ? null : OutsideName.of(StatementText.of(symbol.statement()), preferred);
  }

  private Sketch.@Nullable Column column(String reference) {
    Field field = field(reference);
    return field == null ? null : byField.get(field.id());
  }
}
