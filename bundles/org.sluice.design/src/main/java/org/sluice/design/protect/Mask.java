package org.sluice.design.protect;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.sluice.lang.edit.Quoting;

/**
 * How a script computes a column's new value.
 *
 * @param formula an expression, or a chain that starts with {@code IF}, in which {@code value}
 *     stands for the field, and {@link #KEY} for the argument that names a key
 * @param showsPart whether it keeps a part of the value, so that the leak check needs to be told
 */
record Mask(String formula, Guard guard, boolean showsPart) {
  static final String KEY = "{key}";

  private static final Pattern VALUE =
      Pattern.compile("(?i)\"(?:[^\"\\\\]|\\\\.)*+\"|'(?:[^'\\\\]|\\\\.)*+'|\\b(value)\\b");

  private static final Pattern KEYED_CALL =
      Pattern.compile("(?i)\\b(enc_|hmac_|pseudonym)\\w*\\s*\\(");
  private static final Pattern VARYING_CALL =
      Pattern.compile("(?i)\\b(blur_\\w+|\\w+_variance)\\s*\\(");

  /** What has to be kept from the formula. */
  enum Guard {
    NOTHING,
    NULL,
    /** Empty texts stay too, as they often mean "none" to an application or to a partial index. */
    NULL_AND_EMPTY
  }

  Mask(String formula, Guard guard) {
    this(formula, guard, false);
  }

  boolean takesKey() {
    return KEYED_CALL.matcher(formula).find();
  }

  /** Whether it depends on the job's seed, or else on the user's key. */
  boolean varies() {
    return VARYING_CALL.matcher(formula).find();
  }

  /** The start of a {@code /FIELD}: its name and its value. */
  String define(String name, String field, boolean nullable, Plan.Key key) {
    String guarded =
        switch (guard) {
          case NOTHING -> formula;
          case NULL -> "IF NOT isnull(value) THEN " + formula;
          case NULL_AND_EMPTY ->
              "IF value NE \"\" THEN "
                  + formula
                  + (nullable ? " ELSE IF NOT isnull(value) THEN \"\"" : " ELSE \"\"");
        };
    String spelt =
        VALUE
            .matcher(guarded.strip())
            .replaceAll(
                found -> Matcher.quoteReplacement(found.group(1) == null ? found.group() : field));
    return name
        + (spelt.matches("(?is)(IF\\s|SET\\s*=).*") ? ", " : "=")
        + spelt.replace(KEY, key.from().isEmpty() ? "" : ", " + Quoting.string(key.from()))
        + (showsPart ? ", CLEAR" : "");
  }
}
