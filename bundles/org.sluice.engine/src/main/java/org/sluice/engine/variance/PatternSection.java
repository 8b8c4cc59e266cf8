package org.sluice.engine.variance;

import static java.util.Objects.requireNonNullElse;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.plan.Expr;
import org.sluice.engine.plan.PlanException;
import org.sluice.engine.plan.Span;

/**
 * Some places of a value, and what {@code pattern_variance} does with them.
 *
 * @param first from 1
 * @param last included; {@link #END} for the rest of the value
 * @param list the alternatives, as the script spells them; empty if the rule takes none
 */
record PatternSection(
    int first, int last, Rule rule, String list, @Nullable Alternatives alternatives, Span at) {
  static final int END = Integer.MAX_VALUE;

  private static final Pattern SPELLING =
      Pattern.compile(
          "(?is)\\s*(\\d{1,9})\\s*(?:(-)\\s*(\\d{1,9})?\\s*)?:\\s*(?:(PRESERVE|DEFAULT)\\s*|(CHARACTER|STRING)\\s*:(.+))");

  enum Rule {
    PRESERVE,
    DEFAULT,
    CHARACTER,
    STRING
  }

  static PatternSection parse(Expr.Literal literal) {
    Matcher parts = SPELLING.matcher(literal.text());
    if (!parts.matches()) {
      throw new PlanException(
          literal.at(),
          "a section is written as \"1-3:PRESERVE\", \"2-4:DEFAULT\", \"4-5:CHARACTER:A|B|0-9\" or \"6-:STRING:kg|lb|01-20\"");
    }
    int first = Integer.parseInt(parts.group(1));
    int unstated = parts.group(2) == null ? first : END;
    int last = parts.group(3) == null ? unstated : Integer.parseInt(parts.group(3));
    if (first < 1 || last < first) {
      throw new PlanException(literal.at(), "a section's places count from 1, and rise");
    }
    Rule rule =
        Rule.valueOf(requireNonNullElse(parts.group(4), parts.group(5)).toUpperCase(Locale.ROOT));
    String list = requireNonNullElse(parts.group(6), "");
    Alternatives alternatives =
        list.isEmpty() ? null : new Alternatives(list, rule == Rule.CHARACTER, literal.at());
    return new PatternSection(first, last, rule, list, alternatives, literal.at());
  }

  /** The same for all the ways to write it. */
  String spelling() {
    return first
        + "-"
        + (last == END ? "" : last)
        + ":"
        + rule
        + (list.isEmpty() ? "" : ":" + list);
  }
}
