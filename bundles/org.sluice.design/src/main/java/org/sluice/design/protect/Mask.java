package org.sluice.design.protect;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * How a script computes a column's new value.
 *
 * @param formula an expression, or a chain that starts with {@code IF}, in which {@code value}
 *     stands for the field
 * @param showsPart whether it keeps a part of the value, so that the leak check needs to be told
 */
record Mask(String formula, Guard guard, boolean showsPart) {
  private static final Pattern VALUE =
      Pattern.compile("(?i)\"(?:[^\"\\\\]|\\\\.)*+\"|'(?:[^'\\\\]|\\\\.)*+'|\\b(value)\\b");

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

  /** The start of a {@code /FIELD}: its name and its value. */
  String define(String name, String field, boolean nullable) {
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
        + spelt
        + (showsPart ? ", CLEAR" : "");
  }
}
