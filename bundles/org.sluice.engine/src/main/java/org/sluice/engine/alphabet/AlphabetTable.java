package org.sluice.engine.alphabet;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.batch.BadValue;

/** The content of {@code alphabets.txt}. */
final class AlphabetTable {
  static final AlphabetTable FROZEN = new AlphabetTable();

  private static final short UNKNOWN = 0;
  private static final short KEPT = -1;

  private final List<Alphabet> alphabets = new ArrayList<>();

  /** For each code point, one of the two marks above or the number of its alphabet, from 1. */
  private final short[] numbers = new short[Character.MAX_CODE_POINT + 1];

  private AlphabetTable() {
    try (InputStream in = requireNonNull(getClass().getResourceAsStream("alphabets.txt"))) {
      new String(in.readAllBytes(), UTF_8)
          .lines()
          .filter(line -> !line.startsWith("#"))
          .forEach(this::add);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Nullable Alphabet alphabetOf(int codePoint) {
    int number = numbers[codePoint];
    if (number == UNKNOWN) {
      throw BadValue.because(
          "holds a character that is not in Unicode 16.0, and so in no alphabet");
    }
    return number == KEPT ? null : alphabets.get(number - 1);
  }

  boolean isKept(int codePoint) {
    return numbers[codePoint] == KEPT;
  }

  private record Range(int first, int last) {
    static Range parse(String text) {
      int dash = text.indexOf('-');
      return new Range(
          HexFormat.fromHexDigits(text, 0, dash < 0 ? text.length() : dash),
          HexFormat.fromHexDigits(text, dash + 1, text.length()));
    }

    IntStream points() {
      return IntStream.rangeClosed(first, last);
    }
  }

  private void add(String line) {
    List<Range> ranges = Arrays.stream(line.split(" ", -1)).skip(1).map(Range::parse).toList();
    short number = KEPT;
    if (!line.startsWith("kept ")) {
      alphabets.add(
          ranges.size() == 1
              ? Alphabet.range(ranges.getFirst().first(), ranges.getFirst().last())
              : Alphabet.of(ranges.stream().flatMapToInt(Range::points).toArray()));
      number = (short) alphabets.size();
    }
    for (Range range : ranges) {
      Arrays.fill(numbers, range.first(), range.last() + 1, number);
    }
  }
}
