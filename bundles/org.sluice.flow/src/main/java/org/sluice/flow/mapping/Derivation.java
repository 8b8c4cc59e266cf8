package org.sluice.flow.mapping;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.sluice.engine.function.Functions;
import org.sluice.engine.plan.Expr;
import org.sluice.engine.plan.Kind;
import org.sluice.flow.model.mapping.LinkKind;

/** Tells in a word how a value is made, and finds what it is made from. */
final class Derivation {
  /** A formula up to so many characters is its own best label. */
  private static final int LONGEST_FORMULA = 26;

  private Derivation() {}

  /** A field, a draw or an aggregate in an expression, and how it bears on the result. */
  record Ingredient(Expr source, LinkKind kind) {}

  /**
   * The label of a value; empty for a copy. A protection function is named even inside another.
   *
   * @param spelling the whole value, from {@link Wording}
   */
  static String labelOf(Expr value, String spelling) {
    Optional<Expr.Call> protection = protectionIn(value);
    if (protection.isPresent() && !(value instanceof Expr.Choice)) {
      return protection.get().function();
    }
    return switch (value) {
      case Expr.Ref _, Expr.Aggregate _ -> "";
      case Expr.Conversion conversion -> labelOf(conversion.value(), spelling);
      case Expr.Call call -> call.function();
      case Expr.Arithmetic _, Expr.Condition _ ->
          spelling.length() <= LONGEST_FORMULA ? spelling : "formula";
      case Expr.Choice _ -> protection.map(call -> "IF, " + call.function()).orElse("IF");
      case Expr.Draw draw -> draw.keys().isEmpty() ? "set" : "lookup";
      case Expr.Literal _ -> "constant";
      case Expr.Random _ -> "random";
      case Expr.RecordNumber _ -> "SEQUENCER";
    };
  }

  /**
   * Whether the value is the result of a function that hides what it is given, or is made only of
   * such results and constants. The conditions of a choice do not count.
   */
  static boolean protects(Expr value) {
    if (value instanceof Expr.Call call) {
      return switch (Functions.effectOf(call)) {
        case HIDES, VARIES, IDENTIFIES, ENCRYPTS, ENCRYPTS_AS_TEXT -> true;
        case GENERAL, PRESERVES -> allProtect(call.operands().stream());
        case DECRYPTS, HASHES_WITHOUT_KEY -> false;
      };
    } else if (value instanceof Expr.Choice) {
      return allProtect(
          value.operands().stream().filter(part -> part.type().kind() != Kind.CONDITION));
    }
    return (value instanceof Expr.Conversion || value instanceof Expr.Arithmetic)
        && allProtect(value.operands().stream());
  }

  private static boolean allProtect(Stream<Expr> parts) {
    List<Expr> varying = parts.filter(part -> !(part instanceof Expr.Literal)).toList();
    return !varying.isEmpty() && varying.stream().allMatch(Derivation::protects);
  }

  /** Those in conditions only choose; the others have the kind that is given. */
  static List<Ingredient> ingredientsOf(Expr value, LinkKind kind) {
    if (value instanceof Expr.Ref
        || value instanceof Expr.Draw
        || value instanceof Expr.Aggregate) {
      return List.of(new Ingredient(value, kind));
    }
    LinkKind inner = value.type().kind() == Kind.CONDITION ? LinkKind.CHOOSE : kind;
    return value.operands().stream()
        .flatMap(operand -> ingredientsOf(operand, inner).stream())
        .toList();
  }

  private static Optional<Expr.Call> protectionIn(Expr value) {
    if (value instanceof Expr.Call call && Functions.effectOf(call).isProtection()) {
      return Optional.of(call);
    }
    boolean ownRow = value instanceof Expr.Draw || value instanceof Expr.Aggregate;
    return ownRow
        ? Optional.empty()
        : value.operands().stream().flatMap(operand -> protectionIn(operand).stream()).findFirst();
  }
}
