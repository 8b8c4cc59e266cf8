package org.sluice.design.dataclass;

import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.batch.Bytes;

/**
 * Searches values for personal data anywhere inside them. A value's shape tells which searches are
 * worth making, and only a likely piece becomes a string for a validator.
 */
final class TextSearch {
  private static final int SHORTEST = 6;
  private static final int FEWEST_DIGITS = 5;
  private static final int FEWEST_TYPESET_DIGITS = 9;
  private static final Pattern SPACE = Pattern.compile("\\p{Zs}");
  private static final Pattern DASH = Pattern.compile("\\p{Pd}");

  /** Every key has so many letters, digits and dashes in a row, or else a dollar sign. */
  private static final int SHORTEST_KEY = 16;

  /** Remembering shapes pays only after so many values. */
  private static final int SEARCHES_BEFORE_REMEMBERING = 500;

  private static final int REMEMBERED_BITS = 12;

  private final Sightings seen;
  private final List<ProjectRule.ByPattern> patterns;
  private final NumberSearch numbers;
  private final LabelSearch labels;
  private final WordSearch words;

  /** Shapes in which nothing new can be found. */
  private long @Nullable [] barren;

  private long searches;

  TextSearch(Sightings seen, List<ProjectRule> rules) {
    this.seen = seen;
    this.patterns =
        rules.stream()
            .filter(ProjectRule.ByPattern.class::isInstance)
            .map(ProjectRule.ByPattern.class::cast)
            .toList();
    this.numbers = new NumberSearch(seen);
    this.labels = new LabelSearch(seen);
    this.words = new WordSearch(seen, labels);
  }

  void search(byte[] data, int from, int to, long shape) {
    if (!isBarren(shape)) {
      searchAndRemember(data, from, to, shape);
    }
  }

  /** Whether nothing new can be found in a value of this shape. */
  boolean isBarren(long shape) {
    return patterns.isEmpty() && isRemembered(shape);
  }

  private boolean isRemembered(long shape) {
    return barren != null && barren[slotOf(shape)] == shape;
  }

  private static int slotOf(long shape) {
    return (int) (shape >>> (Long.SIZE - REMEMBERED_BITS));
  }

  private void searchAndRemember(byte[] data, int from, int to, long shape) {
    if (!patterns.isEmpty()) {
      searchPatterns(Ascii.text(data, from, to));
    }
    boolean promising = to - from >= SHORTEST && !isRemembered(shape) && search(data, from, to);
    if (!promising && ++searches > SEARCHES_BEFORE_REMEMBERING) {
      barren = barren == null ? new long[1 << REMEMBERED_BITS] : barren;
      barren[slotOf(shape)] = shape;
    }
  }

  /** Returns whether another value of this shape could hold something new. */
  private boolean search(byte[] data, int from, int to) {
    int kinds = 0;
    int digits = 0;
    int run = 0;
    int longestRun = 0;
    for (int at = from; at < to; at++) {
      int kind = Ascii.kind(data[at]);
      kinds |= kind;
      digits += kind & Ascii.DIGIT;
      run = (kind & Ascii.KEY) == 0 ? 0 : run + 1;
      longestRun = Math.max(longestRun, run);
    }
    boolean promising = digits >= FEWEST_DIGITS && numbers.search(data, from, to);
    if (digits >= FEWEST_TYPESET_DIGITS && (kinds & Ascii.WIDE) != 0) {
      searchTypeset(data, from, to);
      promising = true;
    }
    if ((kinds & Ascii.LETTER) == 0) {
      return promising;
    }
    if ((kinds & Ascii.AT) != 0 && seen.lacks(StandardClass.EMAIL)) {
      searchEmails(data, from, to);
      promising = true;
    }
    if ((kinds & Ascii.BINDER) != 0) {
      promising |= labels.search(data, from, to);
    }
    if (mayBePhrase(kinds) || mayBeKey(kinds, longestRun)) {
      words.search(data, from, to);
      promising = true;
    }
    return promising;
  }

  /** Word processors put their own blanks and dashes between the groups of a number. */
  private void searchTypeset(byte[] data, int from, int to) {
    String text = Ascii.text(data, from, to);
    String plain = DASH.matcher(SPACE.matcher(text).replaceAll(" ")).replaceAll("-");
    if (!plain.equals(text)) {
      byte[] bytes = Bytes.padded(plain);
      numbers.search(bytes, 0, bytes.length - Bytes.SLACK);
    }
  }

  private boolean mayBePhrase(int kinds) {
    boolean capitals = (kinds & (Ascii.UPPER | Ascii.WIDE)) != 0;
    return (kinds & Ascii.BLANK) != 0
        && ((kinds & Ascii.DIGIT) != 0 || (capitals && seen.lacks(StandardClass.PERSON_NAME)));
  }

  private boolean mayBeKey(int kinds, int longestRun) {
    boolean mixed = (kinds & (Ascii.UPPER | Ascii.DIGIT)) != 0;
    return ((longestRun >= SHORTEST_KEY && mixed) || (kinds & Ascii.DOLLAR) != 0)
        && seen.lacks(StandardClass.SECRET);
  }

  private void searchEmails(byte[] data, int from, int to) {
    int sign = Bytes.find(data, from, to, (byte) '@');
    for (; sign < to; sign = Bytes.find(data, sign + 1, to, (byte) '@')) {
      int end = Ascii.skip(data, sign + 1, to, Ascii.WORD | Ascii.JOINER);
      end = Ascii.skipBack(data, sign, end, Ascii.JOINER);
      boolean named = sign > from && Ascii.is(data[sign - 1], Ascii.WORD | Ascii.JOINER);
      if (named && Bytes.find(data, sign, end, (byte) '.') < end && isHost(data, sign + 1, end)) {
        seen.add(StandardClass.EMAIL);
        return;
      }
    }
  }

  private static boolean isHost(byte[] data, int from, int to) {
    // A mark beyond ASCII, such as a closing quote, may cling to its end.
    String host = Ascii.text(data, from, to).replaceFirst("[^\\p{L}\\p{N}._-].*", "");
    boolean picture = host.matches("\\dx\\.\\w+");
    return !picture && ValueTests.is(StandardClass.EMAIL, "a@" + host);
  }

  private void searchPatterns(String value) {
    for (ProjectRule.ByPattern rule : patterns) {
      if (seen.lacks(rule.dataClass()) && rule.inText().matcher(value).find()) {
        seen.add(rule.dataClass());
      }
    }
  }
}
