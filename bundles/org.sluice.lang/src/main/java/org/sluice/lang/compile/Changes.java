package org.sluice.lang.compile;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.plan.Change;
import org.sluice.engine.plan.Expr;
import org.sluice.engine.plan.Field;
import org.sluice.engine.plan.Item;
import org.sluice.engine.plan.Layout;
import org.sluice.lang.catalog.StatementKind;
import org.sluice.lang.structure.Section;
import org.sluice.lang.syntax.Arguments;
import org.sluice.lang.syntax.Statement;
import org.sluice.lang.syntax.Term;

/** Reads what an output does to its target. */
final class Changes {
  private static final Map<StatementKind, Change.Mode> MODES =
      Map.of(
          StatementKind.APPEND, Change.Mode.APPEND,
          StatementKind.CREATE, Change.Mode.CREATE,
          StatementKind.UPDATE, Change.Mode.UPDATE,
          StatementKind.DELETE, Change.Mode.DELETE);

  private Changes() {}

  static Change of(Context context, Section section, Layout layout, TermCompiler terms) {
    List<Statement> stated =
        section.statements().stream().filter(each -> MODES.containsKey(each.kind())).toList();
    if (stated.isEmpty()) {
      return Change.UNSTATED;
    }
    StatementKind kind = stated.getFirst().kind();
    var keys = new ArrayList<Integer>();
    for (Statement statement : stated) {
      if (!statement.is(kind)) {
        context.error(
            statement.at(),
            statement.kind().keyword() + " and " + kind.keyword() + " contradict each other");
      }
      for (Arguments.Item item : statement.arguments().items()) {
        Field key = key(context, item.value(), layout, terms);
        if (key != null) {
          keys.add(key.id());
        }
      }
    }
    return new Change(requireNonNull(MODES.get(kind)), keys);
  }

  /** A key is one of the output's fields, by its own name or by that of its column. */
  private static @Nullable Field key(
      Context context, Term term, Layout layout, TermCompiler terms) {
    String name = term.head().text();
    for (Item item : layout instanceof Layout.Items items ? items.items() : List.<Item>of()) {
      if (item instanceof Item.Placed placed
          && placed.heading().equalsIgnoreCase(name)
          && !placed.field().name().equalsIgnoreCase(name)) {
        return placed.field();
      }
    }
    Expr value = terms.value(term);
    if (value == null) {
      return null;
    }
    for (Field field : layout.fields().reversed()) {
      if (value instanceof Expr.Ref ref && field.name().equalsIgnoreCase(ref.name())) {
        return field;
      }
    }
    context.error(term.at(), "a key must be one of this output's fields");
    return null;
  }
}
