package org.sluice.design.dataclass;

import java.util.List;
import org.sluice.engine.batch.Bytes;

/**
 * Searches values for personal data anywhere inside them. One pass over a value's bytes tells which
 * searches are worth making, and only a likely piece becomes a string for a validator.
 */
final class TextSearch {
  private static final int SHORTEST = 6;
  private static final int FEWEST_DIGITS = 5;
  private static final int SHORTEST_KEY = 19;

  private final Sightings seen;
  private final List<ProjectRule.ByPattern> patterns;
  private final NumberSearch numbers;
  private final LabelSearch labels;
  private final WordSearch words;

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

  void search(byte[] data, int from, int to) {
    if (!patterns.isEmpty()) {
      searchPatterns(Ascii.text(data, from, to));
    }
    if (to - from < SHORTEST) {
      return;
    }
    int kinds = 0;
    int digits = 0;
    for (int at = from; at < to; at++) {
      int kind = Ascii.kind(data[at]);
      kinds |= kind;
      digits += kind & Ascii.DIGIT;
    }
    if (digits >= FEWEST_DIGITS) {
      numbers.search(data, from, to);
    }
    if ((kinds & Ascii.LETTER) != 0) {
      searchLetters(data, from, to, kinds);
    }
  }

  private void searchLetters(byte[] data, int from, int to, int kinds) {
    if ((kinds & Ascii.AT) != 0 && seen.lacks(StandardClass.EMAIL)) {
      searchEmails(data, from, to);
    }
    if ((kinds & Ascii.BINDER) != 0) {
      labels.search(data, from, to);
    }
    if ((kinds & Ascii.BLANK) != 0 || to - from >= SHORTEST_KEY) {
      words.search(data, from, to);
    }
  }

  private void searchEmails(byte[] data, int from, int to) {
    int sign = Bytes.find(data, from, to, (byte) '@');
    for (; sign < to; sign = Bytes.find(data, sign + 1, to, (byte) '@')) {
      int start = Ascii.skipBack(data, from, sign, Ascii.WORD);
      int end = Ascii.skip(data, sign + 1, to, Ascii.WORD | Ascii.JOINER);
      end = Ascii.skipBack(data, sign, end, Ascii.JOINER);
      boolean named = start < sign || (sign > from && Ascii.is(data[sign - 1], Ascii.JOINER));
      if (named && Bytes.find(data, sign, end, (byte) '.') < end && isHost(data, sign + 1, end)) {
        seen.add(StandardClass.EMAIL);
        return;
      }
    }
  }

  private static boolean isHost(byte[] data, int from, int to) {
    // A mark beyond ASCII, such as a closing quote, may cling to its end.
    String host = Ascii.text(data, from, to).replaceFirst("[^\\p{L}\\p{N}._-].*", "");
    return !host.matches("\\dx\\.\\w+") && ValueTests.is(StandardClass.EMAIL, "a@" + host);
  }

  private void searchPatterns(String value) {
    for (ProjectRule.ByPattern rule : patterns) {
      if (seen.lacks(rule.dataClass()) && rule.inText().matcher(value).find()) {
        seen.add(rule.dataClass());
      }
    }
  }
}
