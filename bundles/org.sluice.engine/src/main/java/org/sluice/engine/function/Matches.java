package org.sluice.engine.function;

import static java.nio.charset.StandardCharsets.UTF_8;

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
 * the values of a column, or their parts, have few {@linkplain Silhouettes silhouettes}, so its
 * answers are kept by those. One thread uses an instance.
 */
final class Matches {
  private static final int SLOT_BITS = 12;
  private static final int MOST_KEPT_BYTES = 512;

  private final Matcher matcher;
  private final int[] groups;
  private @Nullable Silhouettes silhouettes;
  private @Nullable Answer[] answers = {};
  private int[] places = {};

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
   * For each match in the last value and each of the groups, its start and end in the column's
   * buffer. A group that is negative, or took no part, is empty.
   */
  int[] places() {
    return places;
  }

  /**
   * Searches a value, and returns how many {@link #places} it has; 0 if nothing matches.
   *
   * @throws BadValue if it is not UTF-8
   */
  int find(Texts text, int row) {
    Utf8.length(text, row);
    // Not before the first value, as a script is also bound only to be checked.
    if (silhouettes == null) {
      silhouettes = new Silhouettes(matcher.pattern());
      answers = new Answer[1 << SLOT_BITS];
    }
    byte[] data = text.data();
    int end = text.end(row);
    int count = 0;
    int at = text.start(row);
    do {
      int first = silhouettes.skip(true, data, at, end);
      at = silhouettes.skip(false, data, first, end);
      // With a gap on either side, for anchors and boundaries to look at.
      int from = Utf8.previous(data, text.start(row), first);
      count = add(remembered(silhouettes, data, from, Utf8.skip(data, at, end, 1)), from, count);
    } while (at < end && (count == 0 || groups.length > 0));
    return count;
  }

  private int add(int[] found, int offset, int count) {
    if (places.length < count + found.length) {
      places = Arrays.copyOf(places, 2 * count + found.length);
    }
    for (int i = 0; i < found.length; i++) {
      places[count + i] = offset + found[i];
    }
    return count + found.length;
  }

  private int[] remembered(Silhouettes drawer, byte[] data, int from, int to) {
    if (to - from > Silhouettes.LONGEST) {
      return search(data, from, to);
    }
    int length = drawer.draw(data, from, to);
    byte[] drawn = drawer.data();
    int slot = (int) (Bytes.hash(drawn, 0, length, 0) >>> (Long.SIZE - SLOT_BITS));
    Answer answer = answers[slot];
    if (answer == null
        || !Arrays.equals(answer.silhouette, 0, answer.silhouette.length, drawn, 0, length)) {
      answer = new Answer(Arrays.copyOf(drawn, length), search(data, from, to));
      answers[slot] =
          length + Integer.BYTES * answer.places.length <= MOST_KEPT_BYTES ? answer : null;
    }
    return answer.places;
  }

  /** Asks RE2/J for the places in a text, counted from its start. */
  int[] search(byte[] data, int from, int to) {
    var value = new String(data, from, to - from, UTF_8);
    boolean found = matcher.reset(value).find();
    if (groups.length == 0) {
      return new int[found ? 1 : 0];
    }
    IntStream.Builder indexes = IntStream.builder();
    for (; found; found = findNext(value)) {
      for (int group : groups) {
        boolean absent = group < 0 || matcher.start(group) < 0;
        indexes.add(absent ? 0 : matcher.start(group)).add(absent ? 0 : matcher.end(group));
      }
    }
    if (value.length() == to - from) {
      return indexes.build().toArray();
    }
    int[] offsets = byteOffsets(value);
    return indexes.build().map(index -> offsets[index]).toArray();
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
