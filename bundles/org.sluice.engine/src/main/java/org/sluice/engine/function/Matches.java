package org.sluice.engine.function;

import com.google.re2j.Matcher;
import com.google.re2j.Pattern;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.batch.BadValue;
import org.sluice.engine.batch.Bytes;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.batch.Utf8;

/**
 * Finds where a regular expression matches values. RE2/J takes tens of nanoseconds a character, and
 * a column's values have few {@linkplain Silhouettes silhouettes}, so its answers are kept by
 * those. One thread uses an instance.
 */
final class Matches {
  private static final int SLOT_BITS = 12;
  private static final int MOST_KEPT_BYTES = 512;

  private final Matcher matcher;
  private final int[] groups;
  private @Nullable Silhouettes silhouettes;
  private @Nullable Answer[] answers = {};

  private static final class Answer {
    final byte[] silhouette;
    final int[] places;

    Answer(byte[] silhouette, int[] places) {
      this.silhouette = silhouette;
      this.places = places;
    }
  }

  /** Finds some groups of every match or, if none is named, only whether there is a match. */
  Matches(Pattern pattern, int... groups) {
    this.matcher = pattern.matcher("");
    this.groups = groups;
  }

  /**
   * For each match and each of the groups, its start and end in bytes from the value's start. A
   * group that is negative, or took no part, is empty. Without groups, the result is empty if
   * nothing matches.
   *
   * @throws BadValue if the value is not UTF-8
   */
  int[] in(Texts text, int row) {
    if (text.length(row) > Silhouettes.LONGEST) {
      return search(text, row);
    }
    // Not before the first value, as a script is also bound only to be checked.
    if (silhouettes == null) {
      silhouettes = new Silhouettes(matcher.pattern().pattern());
      answers = new Answer[1 << SLOT_BITS];
    }
    int length = silhouettes.draw(text.data(), text.start(row), text.end(row));
    byte[] drawn = silhouettes.data();
    int slot = (int) (Bytes.hash(drawn, 0, length, 0) >>> (Long.SIZE - SLOT_BITS));
    Answer answer = answers[slot];
    if (answer == null
        || !Arrays.equals(answer.silhouette, 0, answer.silhouette.length, drawn, 0, length)) {
      answer = new Answer(Arrays.copyOf(drawn, length), search(text, row));
      answers[slot] =
          length + Integer.BYTES * answer.places.length <= MOST_KEPT_BYTES ? answer : null;
    }
    return answer.places;
  }

  /** The same, without regard to earlier answers. */
  int[] search(Texts text, int row) {
    String value = Utf8.decode(text, row);
    boolean found = matcher.reset(value).find();
    if (groups.length == 0) {
      return new int[found ? 1 : 0];
    }
    IntStream.Builder places = IntStream.builder();
    for (; found; found = findNext(value)) {
      for (int group : groups) {
        boolean absent = group < 0 || matcher.start(group) < 0;
        places.add(absent ? 0 : matcher.start(group)).add(absent ? 0 : matcher.end(group));
      }
    }
    if (value.length() == text.length(row)) {
      return places.build().toArray();
    }
    int[] offsets = byteOffsets(value);
    return places.build().map(index -> offsets[index]).toArray();
  }

  /** After an empty match, RE2/J itself would go on in the middle of a surrogate pair. */
  private boolean findNext(String value) {
    int end = matcher.end();
    if (end > matcher.start()) {
      return matcher.find();
    }
    return end < value.length() && matcher.find(value.offsetByCodePoints(end, 1));
  }

  private static int[] byteOffsets(String value) {
    var offsets = new int[value.length() + 1];
    for (int i = 0; i < value.length(); i++) {
      char unit = value.charAt(i);
      int bytes = unit < 0x80 ? 1 : unit < 0x800 || Character.isSurrogate(unit) ? 2 : 3;
      offsets[i + 1] = offsets[i] + bytes;
    }
    return offsets;
  }
}
