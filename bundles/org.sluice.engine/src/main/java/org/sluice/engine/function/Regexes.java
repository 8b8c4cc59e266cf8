package org.sluice.engine.function;

import com.google.re2j.Matcher;
import com.google.re2j.Pattern;
import com.google.re2j.PatternSyntaxException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;

/**
 * Compiles users' regular expressions. RE2/J writes out each counted repeat and recurses into each
 * group, and limits neither repeats within repeats nor the depth of groups.
 */
public final class Regexes {
  private static final int DEEPEST = 200;

  /** The library's own limit for a single repeat. */
  private static final int MOST_REPEATS = 1000;

  /** A quotation, an escape, a class, a bracket of a group, a repeat, or any other character. */
  private static final Pattern PART =
      Pattern.compile(
          "(?s)\\\\Q.*?(?:\\\\E|$)|\\\\[pPx]\\{[^}]*}|\\\\(?:[pP].|x..|[0-7]{1,3}|.)"
              + "|\\[\\^?]?(?:\\[:\\^?\\w+:]|\\\\.|[^]])*]|\\{(?:\\d+,)?(\\d{1,9}),?}|.");

  private Regexes() {}

  /**
   * As {@link Pattern#compile(String, int)}.
   *
   * @throws PatternSyntaxException also for an expression past the limits
   */
  public static Pattern compile(String regex, int flags) {
    // For each open group, how often its most repeated part is written out.
    var open = new ArrayDeque<Long>();
    long most = 1;
    long last = 1;
    for (Matcher part = PART.matcher(regex); part.find(); ) {
      if (part.group().equals("(")) {
        open.push(most);
        most = 1;
        last = 1;
      } else if (part.group().equals(")") && !open.isEmpty()) {
        last = most;
        most = open.pop();
      } else {
        last = part.group(1) == null ? 1 : last * Math.max(1, Long.parseLong(part.group(1)));
      }
      most = Math.max(most, last);
      requireWithinLimits(open.size(), most);
    }
    return Pattern.compile(regex, flags);
  }

  /** Cuts an expression into quotations, escapes, classes, repeats and single characters. */
  static List<String> parts(String regex) {
    var parts = new ArrayList<String>();
    for (Matcher part = PART.matcher(regex); part.find(); ) {
      parts.add(part.group());
    }
    return parts;
  }

  private static void requireWithinLimits(int depth, long repeats) {
    if (depth > DEEPEST) {
      throw new PatternSyntaxException("its groups are past the nesting limit of " + DEEPEST);
    }
    if (repeats > MOST_REPEATS) {
      throw new PatternSyntaxException(
          "it repeats a part past the limit of " + MOST_REPEATS + " times");
    }
  }
}
