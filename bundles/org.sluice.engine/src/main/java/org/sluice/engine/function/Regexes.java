package org.sluice.engine.function;

import com.google.re2j.Matcher;
import com.google.re2j.Pattern;
import com.google.re2j.PatternSyntaxException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;

/**
 * Compiles users' regular expressions, and refuses those that RE2/J would not survive. It writes
 * out each counted repeat, and recurses into each group and choice, with no limit on their sum.
 */
public final class Regexes {
  private static final int DEEPEST = 200;

  /** The library's own limit for a single repeat. */
  private static final int MOST_REPEATS = 1000;

  /** Matching may recurse once for each, on a thread with a stack of the usual size. */
  private static final int MOST_STEPS = 5000;

  /** Old forms of Cyrillic letters, among whose cases RE2/J goes round for ever. */
  private static final int FIRST_UNFOLDABLE = 0x1C80;

  private static final int LAST_UNFOLDABLE = 0x1C88;

  /** A range that holds all of these is taken whole, without a look at each letter. */
  private static final int FIRST_FOLDED = 'A';

  private static final int LAST_FOLDED = 0x1044F;

  /** A quotation, an escape, a class, a bracket of a group, a repeat, or any other character. */
  private static final Pattern PART =
      Pattern.compile(
          "(?s)\\\\Q.*?(?:\\\\E|$)|\\\\[pPx]\\{[^}]*}|\\\\(?:[pP].|x..|[0-7]{1,3}|.)"
              + "|\\[\\^?]?(?:\\[:\\^?\\w+:]|\\\\.|[^]])*(?:]|$)|\\{(?:\\d+,)?(\\d{1,9}),?}|.");

  private static final Pattern CHARACTER =
      Pattern.compile(
          "(?s)\\\\x\\{0*[[:xdigit:]]{1,6}}|\\\\x[[:xdigit:]]{2}|\\\\[0-7]{1,3}|\\\\.|.");
  private static final Pattern IGNORES_CASE = Pattern.compile("\\(\\?[msU]*i");

  private Regexes() {}

  /**
   * What a part comes to once its repeats are written out.
   *
   * @param repeats of its most repeated piece
   * @param steps its choices and repeats, and three for each group
   */
  private record Size(long repeats, long steps) {
    static final Size PLAIN = new Size(1, 0);
    static final Size STEP = new Size(1, 1);
    static final Size GROUP = new Size(1, 3);

    Size then(Size next) {
      return new Size(Math.max(repeats, next.repeats), steps + next.steps);
    }

    /** What it takes to repeat this part, which is there once already. */
    Size repeated(long times) {
      return new Size(repeats * times, Math.max(1, steps) * times - steps);
    }
  }

  /**
   * As {@link Pattern#compile(String, int)}.
   *
   * @throws PatternSyntaxException also for an expression past the limits
   */
  public static Pattern compile(String regex, int flags) {
    boolean ignoresCase = (flags & Pattern.CASE_INSENSITIVE) != 0 || ignoresCase(regex);
    var outer = new ArrayDeque<Size>();
    Size group = Size.PLAIN;
    Size last = Size.PLAIN;
    for (Matcher part = PART.matcher(regex); part.find(); ) {
      if (part.group().equals("(")) {
        outer.push(group);
        group = Size.GROUP;
        last = Size.PLAIN;
      } else if (part.group().equals(")") && !outer.isEmpty()) {
        last = group;
        group = outer.pop().then(last);
      } else {
        last = sizeOf(part, last);
        group = group.then(last);
      }
      requireWithinLimits(outer.size(), group);
      if (ignoresCase) {
        requireFoldable(part.group());
      }
    }
    return Pattern.compile(regex, flags);
  }

  /** Whether a flag in an expression may have some of it match in any case. */
  static boolean ignoresCase(String regex) {
    return IGNORES_CASE.matcher(regex).find();
  }

  /** Cuts an expression into quotations, escapes, classes, repeats and single characters. */
  static List<String> parts(String regex) {
    var parts = new ArrayList<String>();
    for (Matcher part = PART.matcher(regex); part.find(); ) {
      parts.add(part.group());
    }
    return parts;
  }

  private static Size sizeOf(Matcher part, Size before) {
    if (part.group(1) != null) {
      return before.repeated(Math.max(1, Long.parseLong(part.group(1))));
    }
    return part.group().length() == 1 && "|?*+".contains(part.group()) ? Size.STEP : Size.PLAIN;
  }

  /** In a class, any hyphen between two characters is taken for a range. */
  private static void requireFoldable(String part) {
    int previous = 0;
    int beforePrevious = 0;
    for (Matcher character = CHARACTER.matcher(part); character.find(); ) {
      int to = codePoint(character.group());
      int from = part.startsWith("[") && previous == '-' ? Math.min(beforePrevious, to) : to;
      boolean takenWhole = from <= FIRST_FOLDED && to >= LAST_FOLDED;
      if (from <= LAST_UNFOLDABLE && to >= FIRST_UNFOLDABLE && !takenWhole) {
        throw new PatternSyntaxException(
            "the case of the letters U+1C80 to U+1C88 cannot be ignored; leave them out of its ranges");
      }
      beforePrevious = previous;
      previous = to;
    }
  }

  /** Every other escape stands for a Latin character, as the backslash does. */
  private static int codePoint(String character) {
    return character.startsWith("\\x") && character.length() > 2
        ? Integer.parseInt(character.replaceAll("[\\\\x{}]", ""), 16)
        : character.codePointAt(0);
  }

  private static void requireWithinLimits(int depth, Size size) {
    if (depth > DEEPEST) {
      throw new PatternSyntaxException("its groups are past the nesting limit of " + DEEPEST);
    }
    if (size.steps() > MOST_STEPS && size.repeats() <= MOST_REPEATS) {
      throw new PatternSyntaxException(
          "written out, it is past the limit of 5,000 choices and repeats");
    }
    if (size.repeats() > MOST_REPEATS) {
      throw new PatternSyntaxException(
          "it repeats a part past the limit of " + MOST_REPEATS + " times");
    }
  }
}
