package org.sluice.engine.eval;

import static java.util.Objects.requireNonNull;

import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.plan.Expr;
import org.sluice.engine.plan.Field;
import org.sluice.engine.plan.FieldPlaces;

/** What a job's fields are made from, and so which values are personal or secret. */
public final class Lineage {
  private final Map<Integer, Field> fields = new HashMap<>();
  private final Map<Integer, Field> storedOrigins = new HashMap<>();
  private final Map<Integer, Field> protectedOrigins = new HashMap<>();
  private final Function<Expr.Call, Effect> effects;
  private final Ciphertexts ciphertexts;
  private final BitSet personal = new BitSet();
  private final BitSet secret = new BitSet();

  /**
   * Traces fields that each come after those that they use.
   *
   * @param conditions the job's other expressions
   */
  public Lineage(List<Field> ordered, List<Expr> conditions, Function<Expr.Call, Effect> effects) {
    this.effects = effects;
    this.ciphertexts = new Ciphertexts(ordered, effects);
    conditions.forEach(condition -> markProtected(condition, false));
    for (Field field : ordered.reversed()) {
      field.inputs().forEach(input -> markProtected(input, secret.get(field.id())));
    }
    var hidden =
        new FieldPlaces(
            ordered.stream().filter(field -> secret.get(field.id())).map(Field::source).toList());
    for (Field field : ordered) {
      if (hidden.overlap(field.source())) {
        secret.set(field.id());
      }
      fields.put(field.id(), field);
      personal.set(field.id(), field.personal() || anyUses(field.inputs(), personal));
      if (personal.get(field.id()) || anyUses(field.inputs(), secret)) {
        secret.set(field.id());
      }
      traceOrigin(field);
    }
  }

  public Field field(int id) {
    return requireNonNull(fields.get(id));
  }

  public Ciphertexts ciphertexts() {
    return ciphertexts;
  }

  public boolean hasSecrets() {
    return !secret.isEmpty();
  }

  public boolean isPersonal(Expr expr) {
    return uses(expr, personal);
  }

  /** Whether the value is personal, feeds a protection function, or comes from one that does. */
  public boolean isSecret(Expr expr) {
    return uses(expr, secret);
  }

  /** The stored field of which the expression is only a copy, if there is one. */
  public @Nullable Field storedOrigin(Expr expr) {
    return switch (expr) {
      case Expr.Ref ref -> storedOrigins.get(ref.field());
      case Expr.Conversion conversion -> storedOrigin(conversion.value());
      default -> null;
    };
  }

  /** The first field that a protection function hides in this one, if any does. */
  public @Nullable Field protectedOrigin(Field field) {
    return protectedOrigins.get(field.id());
  }

  private @Nullable Field protectedOrigin(List<Expr> exprs, boolean inside) {
    for (Expr expr : exprs) {
      Field origin =
          expr instanceof Expr.Ref ref
              ? protectedOrigins.getOrDefault(ref.field(), inside ? fields.get(ref.field()) : null)
              : protectedOrigin(expr.operands(), inside || isProtection(expr));
      if (origin != null) {
        return origin;
      }
    }
    return null;
  }

  private boolean isProtection(Expr expr) {
    return expr instanceof Expr.Call call && effects.apply(call).isProtection();
  }

  private void traceOrigin(Field field) {
    List<Expr> inputs = field.inputs();
    Field hidden = protectedOrigin(inputs, false);
    if (hidden != null) {
      protectedOrigins.put(field.id(), hidden);
    }
    Field origin = inputs.isEmpty() ? field : storedOrigin(inputs.getFirst());
    if (origin != null) {
      storedOrigins.put(field.id(), origin);
    }
  }

  private void markProtected(Expr expr, boolean inside) {
    if (inside && expr instanceof Expr.Ref ref) {
      secret.set(ref.field());
    }
    boolean within = inside || isProtection(expr);
    for (Expr operand : expr.operands()) {
      markProtected(operand, within);
    }
  }

  private static boolean uses(Expr expr, BitSet marked) {
    if (marked.isEmpty()) {
      return false;
    }
    return expr instanceof Expr.Ref ref
        ? marked.get(ref.field())
        : anyUses(expr.operands(), marked);
  }

  private static boolean anyUses(List<Expr> exprs, BitSet marked) {
    for (Expr expr : exprs) {
      if (uses(expr, marked)) {
        return true;
      }
    }
    return false;
  }
}
