package org.sluice.engine.variance;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.List;
import java.util.function.LongSupplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.sluice.engine.alphabet.CodePoints;
import org.sluice.engine.plan.PlanException;
import org.sluice.engine.plan.Span;

/** What a section of a pattern may put, such as {@code kg|lb|01-20} or {@code A-F|0-9}. */
final class Alternatives {
  private static final Pattern NUMBERS = Pattern.compile("(\\d{1,12})-(\\d{1,12})");

  private final List<Option> options = new ArrayList<>();
  private final long count;

  private sealed interface Option {
    long count();

    int write(long index, byte[] out, int at);
  }

  private static final class Word implements Option {
    private final byte[] bytes;

    Word(String text) {
      bytes = text.getBytes(UTF_8);
    }

    @Override
    public long count() {
      return 1;
    }

    @Override
    public int write(long index, byte[] out, int at) {
      System.arraycopy(bytes, 0, out, at, bytes.length);
      return at + bytes.length;
    }
  }

  private record Characters(int first, long count) implements Option {
    @Override
    public int write(long index, byte[] out, int at) {
      return CodePoints.write(first + (int) index, out, at);
    }
  }

  /** Zeros pad a number to the width of the range's first. */
  private record Numerals(long first, long count, int width) implements Option {
    @Override
    public int write(long index, byte[] out, int at) {
      String digits = Long.toString(first + index);
      return new Word("0".repeat(Math.max(0, width - digits.length())) + digits).write(0, out, at);
    }
  }

  /**
   * No result has more bytes than the list.
   *
   * @throws PlanException if an alternative is wrong
   */
  Alternatives(String list, boolean singleCharacters, Span at) {
    for (String text : list.split("\\|", -1)) {
      Option option = option(text, at);
      if (singleCharacters && !(option instanceof Characters)) {
        throw new PlanException(
            at,
            "CHARACTER takes single characters and their ranges, such as A|B|0-9; for more, use STRING");
      }
      options.add(option);
    }
    count = options.stream().mapToLong(Option::count).sum();
  }

  /** Writes a pick, in which each member of a range counts, and returns its end. */
  int write(LongSupplier numbers, byte[] out, int at) {
    long index = Picks.below(count, numbers);
    int option = 0;
    while (index >= options.get(option).count()) {
      index -= options.get(option++).count();
    }
    return options.get(option).write(index, out, at);
  }

  private static Option option(String text, Span at) {
    int[] points = text.codePoints().toArray();
    if (points.length == 1) {
      return new Characters(points[0], 1);
    }
    if (points.length == 3 && points[1] == '-') {
      if (points[0] < Character.MIN_SURROGATE && points[2] > Character.MAX_SURROGATE) {
        throw new PlanException(
            at, "the range " + text + " holds code points that are no characters");
      }
      return new Characters(points[0], count(points[0], points[2], text, at));
    }
    Matcher range = NUMBERS.matcher(text);
    if (!range.matches()) {
      return new Word(text);
    }
    long first = Long.parseLong(range.group(1));
    return new Numerals(
        first, count(first, Long.parseLong(range.group(2)), text, at), range.group(1).length());
  }

  private static long count(long first, long last, String text, Span at) {
    if (last < first) {
      throw new PlanException(at, "the range " + text + " ends before it starts");
    }
    return last - first + 1;
  }
}
