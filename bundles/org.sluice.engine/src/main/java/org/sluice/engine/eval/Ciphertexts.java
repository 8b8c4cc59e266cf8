package org.sluice.engine.eval;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.plan.Expr;
import org.sluice.engine.plan.Field;
import org.sluice.engine.plan.Kind;
import org.sluice.engine.plan.PlanException;

/** Which of a job's fields hold ciphertext, which a cut or another spelling would destroy. */
public final class Ciphertexts {
  private final Function<Expr.Call, Effect> effects;

  /** For each such field, the call that makes its value. */
  private final Map<Integer, Expr.Call> makers = new HashMap<>();

  /** Traces fields that each come after those that they use. */
  public Ciphertexts(List<Field> ordered, Function<Expr.Call, Effect> effects) {
    this.effects = effects;
    for (Field field : ordered) {
      Expr.Call maker = makerAmong(field.inputs());
      if (maker != null) {
        makers.put(field.id(), maker);
      }
    }
  }

  /** Whether a value of the field is worthless once it is cut. */
  public boolean mustStayWhole(Field field) {
    return makers.containsKey(field.id());
  }

  /** Whether the value is worthless once it is rounded. */
  boolean mustStayWhole(Expr value) {
    return makerOf(value) != null;
  }

  /**
   * Refuses to store a format-preserving ciphertext as a number, which would drop its leading
   * zeros, or as a date.
   *
   * @param place what would store the field, such as "column id of people"
   * @throws PlanException at the call that makes the ciphertext
   */
  public void checkStoredAs(Kind kind, Field field, String place) {
    Expr.Call maker = makers.get(field.id());
    if (kind == Kind.TEXT || maker == null || effects.apply(maker) != Effect.ENCRYPTS_AS_TEXT) {
      return;
    }
    String advice = kind == Kind.NUMBER ? "use enc_fp_number" : "use date_variance";
    throw new PlanException(
        maker.at(),
        String.format(
            "%s gives text, and %s would store it as %s, which may not decrypt; %s, or store it as text",
            maker.function(), place, kind.phrase(), advice));
  }

  /** Of several, one that must stay text comes first. */
  private Expr.@Nullable Call makerAmong(List<Expr> values) {
    Expr.Call found = null;
    for (Expr value : values) {
      Expr.Call maker = makerOf(value);
      if (maker != null && (found == null || effects.apply(maker) == Effect.ENCRYPTS_AS_TEXT)) {
        found = maker;
      }
    }
    return found;
  }

  private Expr.@Nullable Call makerOf(Expr value) {
    boolean text = value.type().kind() == Kind.TEXT;
    return switch (value) {
      case Expr.Ref ref -> makers.get(ref.field());
      case Expr.Choice _, Expr.Conversion _ -> makerAmong(value.operands());
      case Expr.Aggregate _ when text -> makerAmong(value.operands());
      case Expr.Call call ->
          switch (effects.apply(call)) {
            case ENCRYPTS, ENCRYPTS_AS_TEXT, IDENTIFIES -> call;
            case GENERAL, PRESERVES -> text ? makerAmong(call.arguments()) : null;
            case HIDES, VARIES, DECRYPTS, HASHES_WITHOUT_KEY -> null;
          };
      default -> null;
    };
  }
}
