package org.sluice.design.dataclass;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.sluice.engine.fake.FakeKind;

/** The words that give personal data away, looked up by their bytes in any case. */
final class Lexicon {
  static final int GIVEN_NAME = 1;
  static final int SURNAME = 1 << 1;

  /** A name that is also an everyday word or a place, and so proves nothing alone. */
  static final int AMBIGUOUS = 1 << 2;

  static final int TITLE = 1 << 3;

  /** Ends the name of a street, as "Road" does. */
  static final int STREET_AFTER = 1 << 4;

  /** Starts the name of a street, as "Rue" does. */
  static final int STREET_BEFORE = 1 << 5;

  /** Announces a value, as "born" does. */
  static final int CUE = 1 << 6;

  /** Starts the keys that some service issues. */
  static final int KEY_PREFIX = 1 << 7;

  /** Shows that a name is that of a firm or a place. */
  static final int NOT_A_PERSON = 1 << 8;

  /** Ends the names of some streets, but is too common a word to prove one in prose. */
  static final int STREET_PERHAPS = 1 << 9;

  private static final int BITS = 15;
  private static final long MULTIPLIER = 0x9E3779B97F4A7C15L;
  private static final int LOWER_CASE = 0x20;
  private static final long[] HASHES = new long[1 << BITS];
  private static final short[] ROLES = new short[1 << BITS];

  static {
    Map<String, List<String>> lists = WordLists.sections("value-words.txt");
    Map.of(
            "given",
            GIVEN_NAME,
            "surname",
            SURNAME,
            "ambiguous",
            AMBIGUOUS,
            "title",
            TITLE,
            "street-after",
            STREET_AFTER,
            "street-before",
            STREET_BEFORE,
            "street-perhaps",
            STREET_PERHAPS,
            "cue",
            CUE,
            "key-prefix",
            KEY_PREFIX,
            "not-a-person",
            NOT_A_PERSON)
        .forEach((section, role) -> addAll(lists.getOrDefault(section, List.of()), role));
    addAll(WordLists.lines(FakeKind.class, "female.txt"), GIVEN_NAME);
    addAll(WordLists.lines(FakeKind.class, "male.txt"), GIVEN_NAME);
    addAll(WordLists.lines(FakeKind.class, "surname.txt"), SURNAME);
  }

  private Lexicon() {}

  /** The roles of a word, or 0. */
  static int roles(byte[] data, int from, int to) {
    return ROLES[slot(hash(data, from, to))];
  }

  static int roles(String word) {
    byte[] bytes = word.getBytes(UTF_8);
    return roles(bytes, 0, bytes.length);
  }

  private static void addAll(List<String> words, int role) {
    for (String word : words) {
      add(word, role);
      if (word.chars().anyMatch(letter -> letter > Byte.MAX_VALUE)) {
        // The hash ignores the case of ASCII letters only.
        add(word.toUpperCase(Locale.ROOT), role);
        add(word.toLowerCase(Locale.ROOT), role);
        add(Normalizer.normalize(word, Normalizer.Form.NFD).replaceAll("\\p{M}", ""), role);
      }
    }
  }

  private static void add(String word, int role) {
    byte[] bytes = word.getBytes(UTF_8);
    long hash = hash(bytes, 0, bytes.length);
    int slot = slot(hash);
    HASHES[slot] = hash;
    ROLES[slot] |= (short) role;
  }

  private static long hash(byte[] data, int from, int to) {
    long hash = 0;
    for (int at = from; at < to; at++) {
      hash = hash * 257 + (data[at] < 0 ? data[at] & 0xFF : data[at] | LOWER_CASE);
    }
    return hash * MULTIPLIER;
  }

  private static int slot(long hash) {
    int slot = (int) (hash >>> (Long.SIZE - BITS));
    while (ROLES[slot] != 0 && HASHES[slot] != hash) {
      slot = (slot + 1) & (HASHES.length - 1);
    }
    return slot;
  }
}
