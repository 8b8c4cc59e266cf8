package org.sluice.design.discover;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.batch.Bytes;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.store.ValueKind;

/** What the values of one column have in common. Its memory does not grow with their number. */
final class ColumnStudy {
  /** What programs and people write where there is no value. */
  static final List<String> NULL_SPELLINGS =
      List.of(
          "\\N", "NULL", "null", "Null", "(null)", "#N/A", "N/A", "n/a", "NA", "NaN", "nan", "None",
          "-", ".", "?");

  private static final int LONGEST_NULL = 6;

  /** Numbers this long are identifiers, such as those of cards, and a sheet would round them. */
  private static final int CODE_DIGITS = 15;

  /** So many values are tried under a notation before it may be given up. */
  private static final int PATIENCE = 20;

  /** What some value has. */
  enum Trait {
    POINT,
    COMMA,
    COLON,
    DOLLAR,
    EXPONENT,
    /** A leading zero or plus, very many digits, or a letter between digits, as in 12E3. */
    CODE,
    /** Eight digits and nothing else. */
    EIGHT_DIGITS,
    NOT_ASCII
  }

  private final List<Trial> trials = new ArrayList<>();
  private final List<Trial> open = new ArrayList<>();
  private final Set<Trait> traits = EnumSet.noneOf(Trait.class);
  private final Set<ValueKind> kinds = EnumSet.noneOf(ValueKind.class);
  private final Map<String, Long> nullSpellings = new LinkedHashMap<>();
  private long values;

  /** How one notation has fared. */
  private static final class Trial {
    final Notation notation;
    final ValueTest test;
    long misses;
    long firstMiss;

    Trial(Notation notation, ValueTest test) {
      this.notation = notation;
      this.test = test;
    }
  }

  /** Columns that one thread fills can share their tests. */
  ColumnStudy(Map<Notation, ValueTest> tests) {
    tests.forEach((notation, test) -> trials.add(new Trial(notation, test)));
    open.addAll(trials);
  }

  void add(Texts column, int row, @Nullable ValueKind kind, long line) {
    byte[] data = column.data();
    int from = Bytes.skipBlanks(data, column.start(row), column.end(row));
    int to = Bytes.dropBlanks(data, from, column.end(row));
    if (from == to || isNullSpelling(data, from, to, line)) {
      return;
    }
    values++;
    if (kind != null) {
      kinds.add(kind);
    }
    addTraits(data, from, to);
    for (int i = open.size() - 1; i >= 0; i--) {
      Trial trial = open.get(i);
      if (!trial.test.reads(column, row)) {
        trial.firstMiss = trial.misses++ == 0 ? line : trial.firstMiss;
        if (trial.misses > PATIENCE) {
          open.remove(i);
        }
      }
    }
  }

  /** Whether it has nothing but NULL and blanks. */
  boolean isEmpty() {
    return values == 0 && nullSpellings.isEmpty();
  }

  boolean has(Trait trait) {
    return traits.contains(trait);
  }

  /** Those that a store has told of. */
  Set<ValueKind> kinds() {
    return kinds;
  }

  /** Whether the notation reads every value, and there is one. */
  boolean fits(Notation notation) {
    return nullSpellings.isEmpty() && fitsButForNulls(notation);
  }

  boolean fitsButForNulls(Notation notation) {
    return values > 0
        && trials.stream().anyMatch(trial -> trial.notation == notation && trial.misses == 0);
  }

  /** The values that look like NULL, each with the line on which it first stands. */
  Map<String, Long> nullSpellings() {
    return nullSpellings;
  }

  /**
   * A notation that reads most values, and the line of the first that it does not.
   *
   * @param line or a record's number
   */
  record NearMiss(Notation notation, long line) {}

  Optional<NearMiss> nearMiss() {
    return open.stream()
        .min(Comparator.comparingLong(trial -> trial.misses))
        .filter(trial -> trial.misses > 0 && 2 * trial.misses <= values)
        .map(trial -> new NearMiss(trial.notation, trial.firstMiss));
  }

  private boolean isNullSpelling(byte[] data, int from, int to, long line) {
    if (to - from > LONGEST_NULL || Bytes.isDigit(data[to - 1])) {
      return false;
    }
    String text = new String(data, from, to - from, StandardCharsets.ISO_8859_1);
    if (NULL_SPELLINGS.contains(text)) {
      nullSpellings.putIfAbsent(text, line);
      return true;
    }
    return false;
  }

  private void addTraits(byte[] data, int from, int to) {
    int digits = 0;
    for (int at = from; at < to; at++) {
      if (Bytes.isDigit(data[at])) {
        digits++;
      } else {
        addTraitOf(data, at);
      }
    }
    int first = data[from] == '-' ? from + 1 : from;
    boolean leadingZero = first + 1 < to && data[first] == '0' && Bytes.isDigit(data[first + 1]);
    boolean onlyDigits = digits == to - from;
    if (leadingZero
        || (onlyDigits && digits >= CODE_DIGITS)
        || (data[from] == '+' && digits == to - from - 1 && digits > 6)) {
      traits.add(Trait.CODE);
    }
    if (onlyDigits && digits == 8) {
      traits.add(Trait.EIGHT_DIGITS);
    }
  }

  private void addTraitOf(byte[] data, int at) {
    switch (data[at]) {
      case '.' -> traits.add(Trait.POINT);
      case ',' -> traits.add(Trait.COMMA);
      case ':' -> traits.add(Trait.COLON);
      case '$' -> traits.add(Trait.DOLLAR);
      case 'e', 'E' ->
          traits.add(
              Bytes.isDigit(data[at + 1]) && !has(Trait.POINT) ? Trait.CODE : Trait.EXPONENT);
      default -> {
        if (data[at] < 0) {
          traits.add(Trait.NOT_ASCII);
        }
      }
    }
  }
}
