package org.sluice.engine.store;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.batch.Columns;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.eval.Binder;
import org.sluice.engine.eval.Node;
import org.sluice.engine.eval.Scope;
import org.sluice.engine.plan.Expr;
import org.sluice.engine.plan.Field;
import org.sluice.engine.plan.Placement;
import org.sluice.engine.plan.StoreKind;
import org.sluice.engine.plan.ValueType;

/**
 * A field that goes to a store.
 *
 * @param name its column or path, as the script spells it
 * @param key whether {@code /UPDATE} or {@code /DELETE} matches on it
 * @param origins if it is only ever a copy of values from stores, their columns; else none
 */
public record TargetColumn(
    String name, Field field, Placement placement, boolean key, List<Origin> origins) {
  public TargetColumn {
    origins = List.copyOf(origins);
  }

  /**
   * A column from which values arrive unchanged.
   *
   * @param source null for a file, which is opened only when its turn comes
   * @param column its index in the source's request
   */
  public record Origin(StoreKind store, @Nullable RecordSource source, int column, Field field) {
    public ColumnType type() {
      return source == null ? ColumnType.VARYING : source.type(column);
    }
  }

  /** The value, for a {@link Binder} to give as text, as a number or as a date. */
  public Expr value() {
    return field.usedAt(field.at());
  }

  public Binder binder(Scope scope) {
    return new Binder(scope, "field " + field.name());
  }

  /** The {@linkplain RecordBatch#tags tags} of the copied values; NULL where there are none. */
  public Node<Texts> tags(Scope scope) {
    var all = new ArrayList<Node<Texts>>();
    for (Origin origin : origins) {
      if (origin.type().kind() == ValueKind.VARYING) {
        Field stored = origin.field();
        all.add(
            scope.field(
                new Expr.Ref(
                    Columns.tagsOf(stored.id()), stored.name(), ValueType.TEXT, field.at())));
      }
    }
    if (all.size() < 2) {
      return all.isEmpty() ? scope.frame().nulls() : all.getFirst();
    }
    return scope
        .frame()
        .mapWithNulls(
            new Texts(), binder(scope).subject(), all, (row, out) -> copyFirst(all, row, out));
  }

  private static void copyFirst(List<Node<Texts>> candidates, int row, Texts out) {
    out.setNull(row);
    for (int i = 0; i < candidates.size() && out.isNull(row); i++) {
      out.copy(row, candidates.get(i).values());
    }
  }
}
