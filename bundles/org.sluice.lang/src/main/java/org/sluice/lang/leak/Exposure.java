package org.sluice.lang.leak;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.eval.Effect;
import org.sluice.engine.function.Functions;
import org.sluice.engine.plan.Expr;
import org.sluice.engine.plan.Field;
import org.sluice.engine.plan.Kind;

/**
 * Knows which fields carry a personal value that nothing has protected. A test of such a value does
 * not carry it; everything else does, but for a call that protects it. An encrypted value is
 * followed too, as it may be decrypted again.
 */
public final class Exposure {
  private final Map<Integer, Route> routes = new HashMap<>();
  private final Map<Integer, Route> matched;
  private final boolean variancesProtect;
  private boolean sensitive;

  /**
   * Traces a job.
   *
   * @param fields all of the job's, each after those that it uses
   * @param matched the way to each field that is personal only as a join matches it with such a
   *     value
   * @param variancesProtect false if the script shows its seed, with which they can be undone
   */
  public Exposure(
      List<Field> fields,
      PersonalMarks marks,
      Map<Integer, Route> matched,
      boolean variancesProtect) {
    this.matched = matched;
    this.variancesProtect = variancesProtect;
    fields.forEach(field -> trace(field, marks));
  }

  private void trace(Field field, PersonalMarks marks) {
    boolean personal = marks.isPersonal(field);
    Route route = first(field.inputs());
    if (personal && (route == null || route.encrypted())) {
      Route match = matched.get(field.id());
      routes.put(field.id(), match == null ? start(field, marks) : match.through(field.name()));
    } else if (route != null) {
      routes.put(field.id(), route.through(field.name()));
    }
    sensitive |= personal;
  }

  private static Route start(Field field, PersonalMarks marks) {
    Route route = Route.from(field);
    return marks.onlyOverlaps(field)
        ? route.despite(field.name() + " overlaps a personal field")
        : route;
  }

  /** How a personal value reaches a field in the clear; null if none does. */
  public @Nullable Route of(Field field) {
    Route route = routes.get(field.id());
    return route == null || route.encrypted() ? null : route;
  }

  /** How a personal value reaches the first of these fields that one reaches. */
  public Optional<Route> ofAny(List<Field> fields) {
    return fields.stream().flatMap(field -> Stream.ofNullable(of(field))).findFirst();
  }

  /** Whether any field is personal or protected. */
  public boolean hasSensitiveFields() {
    return sensitive;
  }

  public boolean variancesProtect() {
    return variancesProtect;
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

  /** Of a protection function's arguments, only the first can be anything but a literal. */
  private @Nullable Route of(Expr.Call call) {
    Effect effect = Functions.effectOf(call);
    sensitive |= effect.isProtection();
    Route before = first(call.arguments());
    if (before == null || call.type().kind() == Kind.CONDITION) {
      return null;
    }
    Route route = before.through(call.function() + "()");
    return switch (effect) {
      case GENERAL -> route;
      case HIDES, IDENTIFIES -> null;
      case ENCRYPTS, ENCRYPTS_AS_TEXT -> route.asEncrypted();
      case DECRYPTS -> route.asDecrypted().despite("decryption gives the value back");
      case VARIES ->
          variancesProtect
              ? null
              : route.despite(
                  "whoever reads the /SEED in the script can undo a variance, so keep it in env: or file:");
      case HASHES_WITHOUT_KEY -> route.despite("a hash without a key gives way to guessing");
      case PRESERVES -> route.despite("the pattern preserves every place");
    };
  }

  /** A set replaces its keys, as a miss never gives them. */
  private @Nullable Route of(Expr.Draw draw) {
    Route route = first(draw.keys());
    return route == null || !draw.givesKeyBack() ? null : route.through("LOOKUP");
  }

  /**
   * One in the clear comes first. It looks at all, as a later one may be the only protected value.
   */
  private @Nullable Route first(List<Expr> values) {
    Route first = null;
    for (Expr value : values) {
      Route route = of(value);
      if (route != null && (first == null || (first.encrypted() && !route.encrypted()))) {
        first = route;
      }
    }
    return first;
  }
}
