package org.sluice.engine.key;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.text.CollationElementIterator;
import java.text.Collator;
import java.text.Normalizer;
import java.text.RuleBasedCollator;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.batch.BadValue;
import org.sluice.engine.batch.Bytes;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.batch.Utf8;

/**
 * Makes keys that sort as a language's collator does. The collator is slow, but weighs each letter,
 * with its accents, apart from the others. So it is asked once for each letter, and a key is the
 * letters' weights, level by level. One thread uses an instance.
 */
final class Collation {
  private static final int LEVELS = 3;
  private static final int ACCENT_LEVEL = 1;
  private static final int SLOT_BITS = 12;
  private static final int LONGEST_KEPT = 32;

  /** Announces a weight of two bytes. */
  private static final int WIDE = 0xFF;

  /** In the collator's rules, what is given a place in the alphabet. */
  private static final Pattern PLACED = Pattern.compile("(?<=[<;,=])[^<;,=&]+");

  private final RuleBasedCollator collator;
  private final boolean accentsBackwards;

  /** The characters that end a contraction, such as the h of the Czech ch. */
  private final BitSet contracted = new BitSet();

  private final BitSet tried = new BitSet();
  private final BitSet starting = new BitSet();
  private final @Nullable Letter[] known = new Letter[1 << SLOT_BITS];
  private final List<Letter> letters = new ArrayList<>();

  /** Some characters, and their weights at each level. */
  private static final class Letter {
    final byte[] text;
    final byte[][] weights;

    Letter(byte[] text, byte[][] weights) {
      this.text = text;
      this.weights = weights;
    }
  }

  Collation(Locale locale, boolean ignoreCase) {
    collator = (RuleBasedCollator) Collator.getInstance(locale);
    collator.setStrength(ignoreCase ? Collator.SECONDARY : Collator.TERTIARY);
    collator.setDecomposition(Collator.CANONICAL_DECOMPOSITION);
    // The rules ask for that with an at sign outside quotes, as those of French do.
    accentsBackwards = collator.getRules().replace("'@'", "").contains("@");
    PLACED
        .matcher(decomposed(collator.getRules()))
        .results()
        .forEach(placed -> placed.group().strip().codePoints().skip(1).forEach(contracted::set));
  }

  /**
   * Puts the key of a row's text. That of an empty text is empty.
   *
   * @throws BadValue if it is not UTF-8
   */
  void encode(Texts text, int row, Texts out) {
    split(Utf8.decode(text, row), text.data(), text.start(row));
    long size = LEVELS;
    for (Letter letter : letters) {
      size += letter.weights[0].length + letter.weights[1].length + letter.weights[2].length;
    }
    int at = out.reserve(size);
    byte[] key = out.data();
    for (int level = 0; level < LEVELS && !letters.isEmpty(); level++) {
      boolean backwards = accentsBackwards && level == ACCENT_LEVEL;
      for (int i = 0; i < letters.size(); i++) {
        for (byte weight : letters.get(backwards ? letters.size() - 1 - i : i).weights[level]) {
          key[at++] = weight;
        }
      }
      key[at++] = 0;
    }
    out.finish(row, at);
  }

  private void split(String value, byte[] data, int from) {
    letters.clear();
    int start = from;
    int at = from;
    for (int i = 0; i < value.length(); ) {
      int point = value.codePointAt(i);
      if (at > start && startsLetter(point)) {
        letters.add(letter(data, start, at));
        start = at;
      }
      i += Character.charCount(point);
      at += Utf8.encodedLength(point);
    }
    if (at > start) {
      letters.add(letter(data, start, at));
    }
  }

  private boolean startsLetter(int point) {
    if (!tried.get(point)) {
      tried.set(point);
      String character = decomposed(Character.toString(point));
      int weight = collator.getCollationElementIterator(character).next();
      starting.set(
          point,
          CollationElementIterator.primaryOrder(weight) != 0
              && !leansOnItsLeft(character.codePointAt(0)));
    }
    return starting.get(point);
  }

  /** Marks are put in order among themselves, and Thai and Lao swap a vowel with what follows. */
  private boolean leansOnItsLeft(int point) {
    int type = Character.getType(point);
    var block = Character.UnicodeBlock.of(point);
    return contracted.get(point)
        || type == Character.NON_SPACING_MARK
        || type == Character.COMBINING_SPACING_MARK
        || Character.UnicodeBlock.THAI.equals(block)
        || Character.UnicodeBlock.LAO.equals(block);
  }

  private Letter letter(byte[] data, int from, int to) {
    int slot = (int) (Bytes.hash(data, from, to, 0) >>> (Long.SIZE - SLOT_BITS));
    Letter letter = known[slot];
    if (letter == null || !Arrays.equals(letter.text, 0, letter.text.length, data, from, to)) {
      byte[] text = Arrays.copyOfRange(data, from, to);
      letter = new Letter(text, weigh(new String(text, UTF_8)));
      known[slot] = text.length <= LONGEST_KEPT ? letter : null;
    }
    return letter;
  }

  /** The collator's key has two bytes for a weight, and a zero between levels. */
  private byte[][] weigh(String letter) {
    CharBuffer key = ByteBuffer.wrap(collator.getCollationKey(letter).toByteArray()).asCharBuffer();
    String all = key.toString();
    // A weight of the first level may itself be zero.
    int second = all.lastIndexOf(0);
    int first = all.lastIndexOf(0, second - 1);
    return new byte[][] {
      packed(all.substring(0, first)),
      packed(all.substring(first + 1, second)),
      packed(all.substring(second + 1))
    };
  }

  private static byte[] packed(String weights) {
    var bytes = new ByteArrayOutputStream();
    for (int i = 0; i < weights.length(); i++) {
      char weight = weights.charAt(i);
      if (weight >= WIDE) {
        bytes.write(WIDE);
        bytes.write(weight >> Byte.SIZE);
      }
      bytes.write(weight);
    }
    return bytes.toByteArray();
  }

  private static String decomposed(String text) {
    return Normalizer.normalize(text, Normalizer.Form.NFD);
  }
}
