package org.sluice.engine.function;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.sluice.engine.function.RegexAtoms.ASCII;

import com.google.re2j.Matcher;
import com.google.re2j.Pattern;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.sluice.engine.batch.Bytes;

/**
 * Reduces UTF-8 text to what one regular expression can see of it: the class of each character, and
 * where the expression's words stand. Texts of one silhouette have their matches in the same
 * places. Characters that no match can hold are gaps, and what they part can be searched apart.
 */
final class Silhouettes {
  /** The longest text that has one. Its places must fit in a byte. */
  static final int LONGEST = 120;

  /** Every ASCII character, and one that stands for all the others. */
  private static final String SPECIMENS =
      new String(IntStream.rangeClosed(0, ASCII).toArray(), 0, ASCII + 1);

  private static final Pattern WORD = Pattern.compile("\\w");

  /** For each byte, one that the expression cannot tell from it. */
  private final byte[] classes = new byte[2 * ASCII];

  private final boolean[] gaps = new boolean[2 * ASCII];
  private final byte[][] words;
  private byte[] silhouette = Bytes.allocate(1 + LONGEST);

  Silhouettes(Pattern pattern) {
    var atoms = new RegexAtoms(pattern.pattern());
    words = atoms.words().stream().map(word -> word.getBytes(US_ASCII)).toArray(byte[][]::new);
    List<BitSet> characters = atoms.characters().stream().map(Silhouettes::matched).toList();
    List<BitSet> neighbours = atoms.neighbours().stream().map(Silhouettes::matched).toList();
    classify(Stream.concat(characters.stream(), neighbours.stream()).toList(), atoms);

    var held = new BitSet();
    characters.forEach(held::or);
    atoms.words().forEach(word -> word.chars().forEach(held::set));
    held.set(ASCII, held.get(ASCII) || atoms.seesBeyondAscii());
    if (!matchesAmongOthersThan(held, pattern)) {
      IntStream.range(0, gaps.length).forEach(i -> gaps[i] = !held.get(Math.min(i, ASCII)));
    }
  }

  /** The end of a run of gaps, or of other characters. */
  int skip(boolean gap, byte[] text, int from, int to) {
    int at = from;
    while (at < to && gaps[text[at] & 0xFF] == gap) {
      at++;
    }
    return at;
  }

  /** Holds the last silhouette, with slack. */
  byte[] data() {
    return silhouette;
  }

  /** Makes the silhouette of a text, and returns its length. */
  int draw(byte[] text, int from, int to) {
    int at = 0;
    silhouette[at++] = (byte) (to - from);
    for (int i = from; i < to; i++) {
      silhouette[at++] = classes[text[i] & 0xFF];
    }
    for (int i = 0; i < words.length; i++) {
      byte[] word = words[i];
      int place = Bytes.findRun(text, from, to, word, 0, word.length);
      for (; place >= 0; place = Bytes.findRun(text, place + 1, to, word, 0, word.length)) {
        silhouette = Bytes.grow(silhouette, at);
        Bytes.putWord(silhouette, at, ((long) i << Byte.SIZE) | (place - from));
        at += Integer.BYTES;
      }
    }
    return at;
  }

  private static BitSet matched(String character) {
    var specimens = new BitSet();
    for (Matcher match = Pattern.compile(character).matcher(SPECIMENS); match.find(); ) {
      specimens.set(match.start(), match.end());
    }
    return specimens;
  }

  /** Of other characters than ASCII's, it is often enough to know where they start. */
  private void classify(List<BitSet> sets, RegexAtoms atoms) {
    List<List<BitSet>> traits =
        IntStream.range(0, ASCII)
            .mapToObj(character -> sets.stream().filter(set -> set.get(character)).toList())
            .toList();
    int beyond = atoms.seesBeyondAscii() ? 0xFF : 0xC0;
    for (int i = 0; i < classes.length; i++) {
      classes[i] = (byte) (i < ASCII ? traits.indexOf(traits.get(i)) : i & beyond);
    }
  }

  /** Such a match is empty, and depends only on the kinds of the characters around it. */
  private static boolean matchesAmongOthersThan(BitSet held, Pattern pattern) {
    var kinds = new HashMap<>(Map.of("edge", ""));
    IntStream.rangeClosed(0, ASCII)
        .filter(other -> !held.get(other))
        .mapToObj(Character::toString)
        .forEach(other -> kinds.put(kindOf(other), other));
    return kinds.values().stream()
        .flatMap(left -> kinds.values().stream().map(right -> left + right))
        .anyMatch(around -> pattern.matcher(around).find());
  }

  private static String kindOf(String character) {
    return character.equals("\n") ? "line" : WORD.matches(character) ? "word" : "other";
  }
}
