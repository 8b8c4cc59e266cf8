package org.sluice.flow.mapping;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.sluice.engine.plan.Expr;
import org.sluice.engine.plan.SetSource;
import org.sluice.flow.model.mapping.LinkKind;
import org.sluice.flow.model.mapping.Row;
import org.sluice.flow.model.mapping.Stage;
import org.sluice.flow.model.mapping.StageKind;
import org.sluice.lang.syntax.Arguments;
import org.sluice.lang.syntax.Statement;
import org.sluice.lang.syntax.Term;

/** Gives each set and lookup table one stage, with rows for its keys and for what is drawn. */
final class SetStages {
  private final Parts parts;
  private final Headings headings;
  private final Map<Object, Stage> stages = new HashMap<>();
  private final Map<List<Object>, Row> rows = new HashMap<>();

  SetStages(Parts parts, Headings headings) {
    this.parts = parts;
    this.headings = headings;
  }

  /**
   * The row of what a field draws.
   *
   * @param feed links the row of a key to what the key is made from
   */
  Row rowOf(Expr.Draw draw, Statement field, BiConsumer<Expr, Row> feed) {
    Stage stage = stageOf(draw.set(), field);
    var keys = new ArrayList<Row>();
    for (int i = 0; i < draw.keys().size(); i++) {
      if (!(draw.keys().get(i) instanceof Expr.Literal)) {
        Row key =
            row(
                stage,
                draw.set() instanceof SetSource.Table table
                    ? table.keyColumns().get(i)
                    : "column " + (i + 1),
                i + 1);
        feed.accept(draw.keys().get(i), key);
        keys.add(key);
      }
    }
    Row value = row(stage, nameOf(draw) + fixedKeys(field), 0);
    keys.forEach(key -> parts.link(key, value, LinkKind.CHOOSE));
    return value;
  }

  private Stage stageOf(SetSource set, Statement field) {
    return stages.computeIfAbsent(
        set instanceof SetSource.Table table ? table.address() : set,
        _ -> {
          Stage stage = parts.stage(StageKind.SET);
          partsOf(field, Arguments.SetPart.From.class)
              .findFirst()
              .ifPresent(from -> headings.describe(stage, from, set));
          return stage;
        });
  }

  private Row row(Stage stage, String name, int key) {
    return rows.computeIfAbsent(
        List.of(stage, name, key),
        _ -> {
          Row row = parts.row(stage, name);
          row.setKey(key);
          row.setPlace(stage.getPlace());
          return row;
        });
  }

  private static String nameOf(Expr.Draw draw) {
    if (draw.set() instanceof SetSource.Table table) {
      return table.valueColumn();
    }
    return switch (draw.selection()) {
      case ANY -> draw.keys().isEmpty() ? "any entry" : "matching entry";
      case ALL, SUFFIX -> "each entry in turn";
      case ONCE -> "each entry once";
      case FIRST -> "first entry";
      case LAST -> "last entry";
      case ROW -> "column " + draw.column();
      case PERMUTE -> "every combination";
    };
  }

  private static String fixedKeys(Statement field) {
    List<Term> fixed =
        partsOf(field, Arguments.SetPart.Keys.class)
            .flatMap(keys -> keys.keys().stream())
            .filter(Term.Literal.class::isInstance)
            .toList();
    return fixed.isEmpty() ? "" : " for " + Wording.of(fixed);
  }

  private static <T> Stream<T> partsOf(Statement field, Class<T> type) {
    return field.arguments().set().stream().filter(type::isInstance).map(type::cast);
  }
}
