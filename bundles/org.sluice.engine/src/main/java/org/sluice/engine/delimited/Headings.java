package org.sluice.engine.delimited;

import static java.util.Objects.requireNonNullElse;

import java.text.Normalizer;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.function.IntFunction;
import org.sluice.engine.batch.LetterCase;

/** Matches a section's fields with a line's cells, ignoring case, blanks and punctuation. */
public final class Headings {
  static final int ABSENT = -1;

  private final List<HeaderRules.Column> fields;
  private final List<String> plainNames;

  Headings(List<HeaderRules.Column> fields) {
    this.fields = fields;
    this.plainNames = fields.stream().map(field -> plain(field.heading())).toList();
  }

  /**
   * For each field the cell of its name, or {@link #ABSENT}. An exact heading goes first, and
   * fields of one name take its cells from left to right.
   */
  int[] find(List<String> cells) {
    int[] found = new int[fields.size()];
    Arrays.fill(found, ABSENT);
    var taken = new BitSet();
    match(index -> fields.get(index).heading(), cells, found, taken);
    match(plainNames::get, cells.stream().map(Headings::plain).toList(), found, taken);
    return found;
  }

  private void match(IntFunction<String> names, List<String> cells, int[] found, BitSet taken) {
    var free = new HashMap<String, Deque<Integer>>();
    for (int cell = taken.nextClearBit(0);
        cell < cells.size();
        cell = taken.nextClearBit(cell + 1)) {
      free.computeIfAbsent(cells.get(cell), _ -> new ArrayDeque<>()).add(cell);
    }
    var bound = new HashMap<String, Integer>();
    for (int index = 0; index < found.length; index++) {
      Deque<Integer> candidates = free.get(names.apply(index));
      if (found[index] == ABSENT && candidates != null) {
        // Two fields of one name and position are two views of one column.
        String view = fields.get(index).position() + " " + names.apply(index);
        found[index] =
            bound.computeIfAbsent(view, _ -> requireNonNullElse(candidates.poll(), ABSENT));
        if (found[index] != ABSENT) {
          taken.set(found[index]);
        }
      }
    }
  }

  /** A name's letters and digits in one case; a name that has none stays as it is. */
  public static String plain(String name) {
    boolean ascii = name.chars().allMatch(character -> character < 0x80);
    String composed = ascii ? name : Normalizer.normalize(name, Normalizer.Form.NFKC);
    var plain = new StringBuilder();
    composed.codePoints().filter(Character::isLetterOrDigit).forEach(plain::appendCodePoint);
    return plain.isEmpty() ? name.strip() : LetterCase.FOLDED.convert(plain.toString());
  }
}
