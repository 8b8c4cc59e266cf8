package org.sluice.lang.leak;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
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
  private final List<Field> fields = new ArrayList<>();
  private final Map<Integer, Route> routes = new HashMap<>();
  private boolean sensitive;

  /** Takes note of a field, after the fields that it uses. */
  public void track(Field field) {
    fields.add(field);
    trace(field);
  }

  /** Treats fields as personal after the fact, and with them all that was derived from them. */
  public void mark(List<Field> personal) {
    boolean changed = false;
    for (Field field : personal) {
      changed |= routes.putIfAbsent(field.id(), Route.from(field)) == null;
    }
    if (changed) {
      fields.forEach(this::trace);
    }
  }

  private void trace(Field field) {
    Route route = first(field.inputs());
    if (route != null) {
      routes.put(field.id(), route.through(field.name()));
    } else if (field.personal()) {
      routes.put(field.id(), Route.from(field));
    }
    sensitive |= field.personal();
  }

  /** How a personal value reaches a field; null if none does. */
  public @Nullable Route of(Field field) {
    return routes.get(field.id());
  }

  /** Whether any field so far is personal or protected. */
  public boolean hasSensitiveFields() {
    return sensitive;
  }

  private @Nullable Route of(Expr value) {
    return switch (value) {
      case Expr.Ref ref -> {
        Route route = routes.get(ref.field());
        yield route == null ? null : route.usedAt(ref);
      }
      case Expr.Call call -> of(call);
      case Expr.Choice _, Expr.Conversion _, Expr.Arithmetic _ -> first(value.operands());
      case Expr.Literal _, Expr.RecordNumber _, Expr.Condition _ -> null;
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
