package org.sluice.design.rule;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.plan.Address;
import org.sluice.engine.plan.Expr;
import org.sluice.engine.plan.Secret;
import org.sluice.engine.plan.Selection;
import org.sluice.engine.plan.SetSource;

/** Reads the value of a compiled field back as a recipe. */
public final class Recipes {
  private static final Pattern RANGE = Pattern.compile("\\[([^,]*),([^,]*)]");

  private Recipes() {}

  /** Empty if no rule would write the value. A set's search field is named. */
  public static Optional<Recipe> of(Expr value) {
    if (value instanceof Expr.Conversion conversion) {
      return of(conversion.value());
    }
    Recipe recipe = null;
    if (value instanceof Expr.Call call) {
      recipe = ofCall(call);
    } else if (value instanceof Expr.Draw draw) {
      recipe = ofDraw(draw);
    }
    return Optional.ofNullable(recipe).filter(found -> found.flaw().isEmpty());
  }

  private static @Nullable Recipe ofCall(Expr.Call call) {
    List<Expr> all = call.arguments();
    boolean onField = !all.isEmpty() && all.getFirst() instanceof Expr.Ref;
    var arguments = new ArrayList<String>();
    for (Expr argument : all.subList(onField ? 1 : 0, all.size())) {
      if (!(argument instanceof Expr.Literal literal)) {
        return null;
      }
      arguments.add(literal.text());
    }
    Secret key = call.key();
    var recipe = new FunctionCall(call.function(), arguments, key == null ? "" : key.spelling());
    return RuleMethod.of(recipe).filter(method -> method.readsField() == onField).isPresent()
        ? recipe
        : null;
  }

  private static @Nullable Recipe ofDraw(Expr.Draw draw) {
    List<Expr> keys = draw.keys();
    String search = keys.size() == 1 && keys.getFirst() instanceof Expr.Ref key ? key.name() : null;
    if (draw.search() != null
        || draw.column() > keys.size() + 1
        || (search == null && !keys.isEmpty())) {
      return null;
    }
    boolean any = draw.selection() == Selection.ANY;
    return switch (draw.set()) {
      case SetSource.File(String name) ->
          new SetFile(name, draw.selection(), search, draw.fallback());
      case SetSource.Table table ->
          any && search != null ? ofTable(table, search, draw.fallback()) : null;
      case SetSource.Inline inline -> any && search == null ? ofRange(inline) : null;
    };
  }

  private static @Nullable Recipe ofTable(
      SetSource.Table table, String search, @Nullable String fallback) {
    Address.Login login = table.address().login();
    String connection = login.dsn();
    return connection == null || !login.equals(Address.Login.of(connection))
        ? null
        : new TableLookup(
            connection,
            table.name(),
            search,
            table.keyColumns().getFirst(),
            table.valueColumn(),
            fallback);
  }

  private static @Nullable Recipe ofRange(SetSource.Inline inline) {
    Matcher range = RANGE.matcher(inline.entries().getFirst());
    return inline.entries().size() == 1 && inline.quoted().isEmpty() && range.matches()
        ? new ValueRange(range.group(1).strip(), range.group(2).strip())
        : null;
  }
}
