package org.sluice.design.dataclass;

import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.batch.Bytes;

/**
 * Finds values by what stands before them: a key in JSON, a tag, a label in a form, a parameter in
 * a URL, or a word such as "born". A label is read as the name of a column would be.
 */
final class LabelSearch {
  private static final int LONGEST_LABEL = 40;
  private static final int LONGEST_VALUE = 80;
  private static final int REMEMBERED_BITS = 10;

  /** A value in quotes, or up to the next mark that ends one. */
  private static final Pattern AFTER_LABEL =
      Pattern.compile("[\\s\\[]*+(?:\\\\?\"([^\"\\\\]*)|'([^']*)|([^,;&<{}\\]\\r\\n]*))");

  private static final Pattern AFTER_CUE =
      Pattern.compile(
          "(?i)(?:[ #.-]+(?:is|was|on|at|in|me|him|her|us|back|no|number|am|le|el)\\b){0,3}[ #.-]+"
              + "(?<value>"
              + BirthDates.WRITTEN_OUT.replace("\\1", "\\2")
              + "|[+(]?\\d[\\d ()/-]{5,20}\\d|(?<=is )(?=\\S*[\\d!$%*])\\S{6,})");

  private final Sightings seen;

  /** Labels repeat from row to row, and reading one is slow. */
  private long[] hashes = {};

  private @Nullable StandardClass[] meanings = {};

  LabelSearch(Sightings seen) {
    this.seen = seen;
  }

  /** Returns whether the value has any label. */
  boolean search(byte[] data, int from, int to) {
    boolean labelled = false;
    int binder = Ascii.find(data, from, to, Ascii.BINDER);
    for (; binder < to; binder = Ascii.find(data, binder + 1, to, Ascii.BINDER)) {
      int end = binder;
      while (end > from && "\"'\\ ".indexOf(data[end - 1]) >= 0) {
        end--;
      }
      int start =
          Ascii.skipBack(data, Math.max(from, end - LONGEST_LABEL), end, Ascii.WORD | Ascii.JOINER);
      boolean word = end - start > 1 && Ascii.is(data[start], Ascii.LETTER);
      StandardClass meaning = word ? meaning(data, start, end) : null;
      if (meaning != null && seen.lacks(meaning)) {
        judge(meaning, data, binder + 1, to);
      }
      labelled |= word;
    }
    return labelled;
  }

  /** Looks at what follows a word that may announce a value. */
  void searchAfterCue(byte[] data, int start, int end, int to) {
    int limit = Math.min(to, end + LONGEST_LABEL);
    StandardClass meaning = meaning(data, start, end);
    if (meaning != null
        && seen.lacks(meaning)
        && Ascii.find(data, end, limit, Ascii.DIGIT) < limit) {
      Matcher value = AFTER_CUE.matcher(Ascii.text(data, end, limit));
      if (value.lookingAt() && ValueTests.couldBe(meaning, value.group("value"))) {
        seen.add(meaning);
      }
    }
  }

  private void judge(StandardClass meaning, byte[] data, int from, int to) {
    Matcher after = AFTER_LABEL.matcher(Ascii.text(data, from, Math.min(to, from + LONGEST_VALUE)));
    if (after.lookingAt()) {
      String value =
          IntStream.rangeClosed(1, after.groupCount())
              .mapToObj(after::group)
              .filter(Objects::nonNull)
              .findFirst()
              .orElseThrow()
              .strip();
      String firstWord = value.replaceFirst("(?s)\\.?(?:\\s.*)?$", "");
      if (!value.equals("null")
          && (ValueTests.couldBe(meaning, value) || ValueTests.couldBe(meaning, firstWord))) {
        seen.add(meaning);
      }
    }
  }

  private @Nullable StandardClass meaning(byte[] data, int from, int to) {
    if (hashes.length == 0) {
      hashes = new long[1 << REMEMBERED_BITS];
      meanings = new StandardClass[hashes.length];
    }
    long hash = Bytes.hash(data, from, to, 0);
    int slot = (int) (hash >>> (Long.SIZE - REMEMBERED_BITS));
    if (hashes[slot] != hash) {
      hashes[slot] = hash;
      meanings[slot] =
          ColumnName.of(Ascii.text(data, from, to)).suggests().stream()
              .filter(each -> each != StandardClass.FREE_TEXT)
              .findFirst()
              .orElse(null);
    }
    return meanings[slot];
  }
}
