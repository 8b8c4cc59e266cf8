package org.sluice.engine.function;

import com.google.re2j.Pattern;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * All that a sound regular expression can match, in pieces. Too many pieces do no harm, so an
 * operator counts as a character.
 */
final class RegexAtoms {
  static final int ASCII = 128;

  private static final Pattern COUNT =
      Pattern.compile("\\{(0|[1-9]\\d{0,3})(,(0|[1-9]\\d{0,3})?)?}");
  private static final Pattern BEYOND_ASCII = Pattern.compile("[^\\x00-\\x7f]|\\\\[pPx0-7]");
  private static final Pattern LETTER = Pattern.compile("\\w");

  /** What may repeat the letter before it, at once or after flags or an empty quotation. */
  private static final Pattern REPEATING = Pattern.compile("^([*+?{(]|\\\\Q)");

  private final String regex;
  private final boolean anyCase;
  private final Set<String> characters = new LinkedHashSet<>();
  private final Set<String> words = new LinkedHashSet<>();

  RegexAtoms(String regex) {
    this.regex = regex;
    anyCase = Regexes.ignoresCase(regex);
    var word = new StringBuilder();
    List<String> parts = Regexes.parts(regex);
    for (int i = 0; i < parts.size(); i++) {
      boolean repeated = i + 1 < parts.size() && REPEATING.matcher(parts.get(i + 1)).find();
      if (!anyCase && !repeated && LETTER.matches(parts.get(i))) {
        word.append(parts.get(i));
      } else {
        characters.addAll(charactersOf(parts.get(i)));
        words.add(word.toString());
        word.setLength(0);
      }
    }
    words.add(word.toString());
    words.remove("");
  }

  /** Expressions that match one character each. */
  List<String> characters() {
    return characters.stream()
        .flatMap(each -> anyCase ? Stream.of(each, "(?i)" + each) : Stream.of(each))
        .toList();
  }

  /** Runs of ASCII letters and digits that can only match as a whole. */
  List<String> words() {
    return List.copyOf(words);
  }

  /** Expressions for the characters that anchors and boundaries look at, without matching them. */
  List<String> neighbours() {
    return regex.contains("\\b") || regex.contains("\\B") ? List.of("\\n", "\\w") : List.of("\\n");
  }

  /** Whether it may tell some characters beyond ASCII from others. */
  boolean seesBeyondAscii() {
    return anyCase || BEYOND_ASCII.matcher(regex).find();
  }

  private static List<String> charactersOf(String part) {
    if (COUNT.matches(part)) {
      return List.of();
    }
    // A range that ends with a bracket may have been taken for the start of a named class.
    if (part.contains("-[:")) {
      return Stream.concat(Stream.of("(?s)."), literals(IntStream.range(0, ASCII))).toList();
    }
    if (part.equals(".")) {
      return List.of("(?s).");
    }
    boolean single = part.startsWith("[") || (part.startsWith("\\") && !part.startsWith("\\Q"));
    return single ? List.of(part) : literals(part.codePoints()).toList();
  }

  private static Stream<String> literals(IntStream points) {
    return points.mapToObj(point -> "\\x{" + Integer.toHexString(point) + "}");
  }
}
