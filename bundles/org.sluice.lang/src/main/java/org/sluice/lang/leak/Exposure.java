package org.sluice.lang.leak;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.function.Functions;
import org.sluice.engine.plan.Expr;
import org.sluice.engine.plan.Field;
import org.sluice.engine.plan.Kind;

/**
 * Knows which fields carry a personal value that nothing has protected. A test of such a value does
 * not carry it; everything else does, unless it is a protection function's first argument.
 */
public final class Exposure {

  private final Map<Integer, Route> routes = new HashMap<>();
  private boolean sensitive;

  /**
   * @param fields all of the job's, each after those that it uses
   */
  public Exposure(List<Field> fields, PersonalMarks marks) {
    fields.forEach(field -> trace(field, marks.isPersonal(field)));
  }

  private void trace(Field field, boolean personal) {
    Route route = first(field.inputs());
    if (route != null) {
      routes.put(field.id(), route.through(field.name()));
    } else if (personal) {
      routes.put(field.id(), Route.from(field));
    }
    sensitive |= personal;
  }

  /** How a personal value reaches a field; null if none does. */
  public @Nullable Route of(Field field) {
    return routes.get(field.id());
  }

  /** How a personal value reaches the first of these fields that one reaches. */
  public Optional<Route> ofAny(List<Field> fields) {
    return fields.stream().map(Field::id).filter(routes::containsKey).findFirst().map(routes::get);
  }

  /** Whether any field is personal or protected. */
  public boolean hasSensitiveFields() {
    return sensitive;
  }

  private @Nullable Route of(Expr value) {
    return switch (value) {
      case Expr.Ref ref -> {
        Route route = routes.get(ref.field());
        yield route == null ? null : route.usedAt(ref);
      }
      case Expr.Aggregate aggregate -> {
        Route route = aggregate.value() == null ? null : of(aggregate.value());
        yield route == null ? null : route.through(aggregate.label());
      }
      case Expr.Call call -> of(call);
      case Expr.Choice _, Expr.Conversion _, Expr.Arithmetic _ -> first(value.operands());
      case Expr.Draw draw -> of(draw);
      case Expr.Literal _, Expr.Random _, Expr.RecordNumber _, Expr.Condition _ -> null;
    };
  }

  private @Nullable Route of(Expr.Call call) {
    if (call.type().kind() == Kind.CONDITION) {
      return null;
    }
    List<Expr> arguments = call.arguments();
    boolean protects = Functions.protects(call);
    sensitive |= protects;
    Route route = first(protects ? arguments.subList(1, arguments.size()) : arguments);
    return route == null ? null : route.through(call.function() + "()");
  }

  /** A set replaces its keys, as a miss never gives them. */
  private @Nullable Route of(Expr.Draw draw) {
    Route route = first(draw.keys());
    return route == null || !draw.givesKeyBack() ? null : route.through("LOOKUP");
  }

  /** Looks at all of them, as a later one may be the job's only protected value. */
  private @Nullable Route first(List<Expr> values) {
    Route first = null;
    for (Expr value : values) {
      Route route = of(value);
      first = first != null ? first : route;
    }
    return first;
  }
}
