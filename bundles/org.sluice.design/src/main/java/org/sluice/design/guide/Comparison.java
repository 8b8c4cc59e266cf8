package org.sluice.design.guide;

import java.util.regex.Pattern;
import org.sluice.engine.plan.Kind;
import org.sluice.engine.plan.ValueType;
import org.sluice.lang.edit.Quoting;

/** The tests of one field that a user can pick from a list. */
public enum Comparison {
  EQUAL("is", "%s EQ %s"),
  UNEQUAL("is not", "%s NE %s"),
  GREATER("is more than", "%s GT %s"),
  AT_LEAST("is at least", "%s GE %s"),
  LESS("is less than", "%s LT %s"),
  AT_MOST("is at most", "%s LE %s"),
  CONTAINS("contains", "%s CT %s"),
  LACKS("does not contain", "%s NC %s"),
  EMPTY("is empty", "isempty(%s)"),
  NOT_EMPTY("is not empty", "NOT isempty(%s)");

  private static final Pattern NUMBER = Pattern.compile("-?\\d+(\\.\\d+)?");
  private static final Pattern ALTERNATIVE = Pattern.compile("(?i)\\bOR\\b");

  private final String wording;
  private final String template;

  Comparison(String wording, String template) {
    this.wording = wording;
    this.template = template;
  }

  public String wording() {
    return wording;
  }

  public boolean takesValue() {
    return this != EMPTY && this != NOT_EMPTY;
  }

  /** The test as a script spells it. Whatever the value holds, it stays one value. */
  public String spell(String field, ValueType type, String value) {
    boolean numeric =
        type.kind() == Kind.NUMBER
            && this != CONTAINS
            && this != LACKS
            && NUMBER.matcher(value.strip()).matches();
    return template.formatted(field, numeric ? value.strip() : Quoting.string(value));
  }

  /** Narrows a condition, which may be empty, by a test. */
  public static String and(String condition, String test) {
    String whole =
        ALTERNATIVE.matcher(condition).find() ? "(" + condition.strip() + ")" : condition.strip();
    return whole.isEmpty() ? test : whole + " AND " + test;
  }

  /** Widens a condition, which may be empty, by a test. */
  public static String or(String condition, String test) {
    return condition.isBlank() ? test : condition.strip() + " OR " + test;
  }
}
