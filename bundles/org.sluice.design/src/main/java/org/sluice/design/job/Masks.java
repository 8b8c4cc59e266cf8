package org.sluice.design.job;

import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.function.Functions;
import org.sluice.engine.plan.Expr;
import org.sluice.engine.plan.Field;
import org.sluice.lang.catalog.AttributeKind;
import org.sluice.lang.syntax.Arguments;
import org.sluice.lang.syntax.Statement;
import org.sluice.lang.syntax.Term;

/** Tells what a field masks, so that a new rule replaces its old one and does not wrap it. */
final class Masks {
  static final String PREFIX = "MASK_";

  private Masks() {}

  /** Whether a protection function or a set gives the field its value, or its name says so. */
  static boolean isMasked(FieldRow row, @Nullable Field compiled) {
    if (row.isPlain()) {
      return false;
    }
    return hasPrefix(row.name())
        || row.text().has(AttributeKind.SET)
        || (compiled != null && compiled.inputs().stream().anyMatch(Masks::protects));
  }

  /** The field whose column a target's field has: the one that it copies or masks, else itself. */
  static String standsFor(FieldRow row, RecordColumns record) {
    if (row.isPlain()) {
      return row.text().subject();
    }
    String rest = hasPrefix(row.name()) ? row.name().substring(PREFIX.length()) : "";
    String used = firstUsed(row);
    if (used != null
        && rest.matches("(?iu)" + Pattern.quote(RecordField.nameIn(used)) + "(_\\d+)?")) {
      return used;
    }
    return record.field(rest) != null ? rest : row.name();
  }

  /** What a rule is applied to. */
  static String operand(FieldRow row, FieldValue value, boolean masked, RecordColumns record) {
    String own = standsFor(row, record);
    String used = firstUsed(row);
    if (masked && !own.equals(row.name())) {
      return own;
    }
    if (masked && used != null) {
      return used;
    }
    return switch (value.kind()) {
      case COPY, EXPRESSION, CONDITION -> value.text();
      case STORED, SET, GENERATED -> row.name();
    };
  }

  static boolean hasPrefix(String name) {
    return name.regionMatches(true, 0, PREFIX, 0, PREFIX.length());
  }

  private static boolean protects(Expr value) {
    return value instanceof Expr.Call call && Functions.effectOf(call).isProtection();
  }

  /** The name that is a call's first argument, or a set's first key. */
  private static @Nullable String firstUsed(FieldRow row) {
    Statement origin = row.origin();
    if (origin == null) {
      return null;
    }
    List<Term> used = origin.value() instanceof Term.Call call ? call.arguments() : List.of();
    for (Arguments.SetPart part : origin.arguments().set()) {
      used = part instanceof Arguments.SetPart.Keys keys ? keys.keys() : used;
    }
    return !used.isEmpty() && used.getFirst() instanceof Term.Name name ? name.head().text() : null;
  }
}
