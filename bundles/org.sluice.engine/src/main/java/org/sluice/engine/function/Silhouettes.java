package org.sluice.engine.function;

import static java.nio.charset.StandardCharsets.US_ASCII;

import com.google.re2j.Matcher;
import com.google.re2j.Pattern;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.sluice.engine.batch.Bytes;

/**
 * Reduces a text to what one regular expression can see of it: the class of each character, and
 * where the expression's words stand. Texts of one silhouette have their matches in the same
 * places.
 */
final class Silhouettes {
  /** The longest text that has one. Its places must fit in a byte. */
  static final int LONGEST = 120;

  private static final int ASCII = 128;
  private static final String EVERY_CHARACTER =
      new String(IntStream.range(0, ASCII).toArray(), 0, ASCII);

  private static final Pattern COUNT =
      Pattern.compile("\\{(0|[1-9]\\d{0,3})(,(0|[1-9]\\d{0,3})?)?}");
  private static final Pattern IGNORING_CASE = Pattern.compile("\\(\\?[msU]*i");
  private static final Pattern LETTER = Pattern.compile("\\w");

  /** What may repeat the letter before it, at once or after flags or an empty quotation. */
  private static final Pattern REPEATING = Pattern.compile("^([*+?{(]|\\\\Q)");

  /** For each byte, the least one that the expression cannot tell from it. */
  private final byte[] classes = new byte[2 * ASCII];

  private final byte[][] words;
  private byte[] silhouette = Bytes.allocate(0);

  /** The expression must be a sound one. */
  Silhouettes(String regex) {
    boolean anyCase = IGNORING_CASE.matcher(regex).find();
    // Boundaries, anchors and the dot see these two.
    var atoms = new LinkedHashSet<>(List.of("\\w", "\\n"));
    var found = new LinkedHashSet<String>();
    var word = new StringBuilder();
    List<String> parts = Regexes.parts(regex);
    for (int i = 0; i < parts.size(); i++) {
      boolean repeated = i + 1 < parts.size() && REPEATING.matcher(parts.get(i + 1)).find();
      if (!anyCase && !repeated && LETTER.matches(parts.get(i))) {
        word.append(parts.get(i));
      } else {
        atoms.addAll(atomsOf(parts.get(i)));
        found.add(word.toString());
        word.setLength(0);
      }
    }
    found.add(word.toString());
    found.remove("");
    words = found.stream().map(each -> each.getBytes(US_ASCII)).toArray(byte[][]::new);
    classify(atoms, anyCase);
  }

  /** Holds the last silhouette, with slack. */
  byte[] data() {
    return silhouette;
  }

  /** Makes the silhouette of a text, and returns its length. */
  int draw(byte[] text, int from, int to) {
    silhouette = Bytes.grow(silhouette, 1L + to - from);
    byte[] out = silhouette;
    int at = 0;
    out[at++] = (byte) (to - from);
    for (int i = from; i < to; i++) {
      out[at++] = classes[text[i] & 0xFF];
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

  /** Expressions of one character each. Too many do no harm, so an operator counts as itself. */
  private static List<String> atomsOf(String part) {
    if (COUNT.matches(part)) {
      return List.of();
    }
    // A range that ends with a bracket may have been taken for the start of a named class.
    if (part.contains("-[:")) {
      return literals(EVERY_CHARACTER);
    }
    boolean single = part.startsWith("[") || (part.startsWith("\\") && !part.startsWith("\\Q"));
    return single ? List.of(part) : literals(part);
  }

  private static List<String> literals(String text) {
    return text.codePoints().mapToObj(point -> "\\x{" + Integer.toHexString(point) + "}").toList();
  }

  /** ASCII characters are of one class if the same atoms match them. Other bytes stay apart. */
  private void classify(Set<String> atoms, boolean anyCase) {
    var traits = new StringBuilder[ASCII];
    Arrays.setAll(traits, _ -> new StringBuilder());
    for (String atom : atoms) {
      for (String variant : anyCase ? List.of(atom, "(?i)" + atom) : List.of(atom)) {
        for (Matcher match = Pattern.compile(variant).matcher(EVERY_CHARACTER); match.find(); ) {
          if (match.end() > match.start()) {
            traits[match.start()].append(variant);
          }
        }
      }
    }
    List<String> known = Arrays.stream(traits).map(StringBuilder::toString).toList();
    for (int i = 0; i < classes.length; i++) {
      classes[i] = (byte) (i < ASCII ? known.indexOf(known.get(i)) : i);
    }
  }
}
