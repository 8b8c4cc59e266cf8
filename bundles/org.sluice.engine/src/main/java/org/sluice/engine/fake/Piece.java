package org.sluice.engine.fake;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import java.util.function.LongSupplier;
import org.sluice.engine.batch.Bytes;

/** A stretch of an invented value. */
sealed interface Piece {
  /** The most bytes that it writes. */
  int longest();

  /** Writes to a buffer with slack, and returns the end. */
  int write(LongSupplier numbers, byte[] buffer, int at);

  /** Takes one number, and scales it from the unsigned 64-bit range down to 0 to count - 1. */
  static int pick(LongSupplier numbers, int count) {
    return (int) Math.unsignedMultiplyHigh(numbers.getAsLong(), count);
  }

  /** Text that is always the same, and takes no number. */
  final class Fixed implements Piece {
    private final byte[] text;

    Fixed(String text) {
      this.text = Bytes.padded(text);
    }

    @Override
    public int longest() {
      return text.length - Bytes.SLACK;
    }

    @Override
    public int write(LongSupplier numbers, byte[] buffer, int at) {
      return Bytes.copy(text, 0, longest(), buffer, at);
    }
  }

  /** One of a list of words. */
  final class Word implements Piece {
    private final byte[] text;
    private final int[] starts;
    private final int longest;

    Word(List<String> words) {
      text = Bytes.padded(String.join("", words));
      starts = new int[words.size() + 1];
      int most = 0;
      for (int i = 0; i < words.size(); i++) {
        int length = words.get(i).getBytes(UTF_8).length;
        starts[i + 1] = starts[i] + length;
        most = Math.max(most, length);
      }
      longest = most;
    }

    @Override
    public int longest() {
      return longest;
    }

    @Override
    public int write(LongSupplier numbers, byte[] buffer, int at) {
      int word = pick(numbers, starts.length - 1);
      return Bytes.copy(text, starts[word], starts[word + 1] - starts[word], buffer, at);
    }
  }

  /** A whole number from low to high, with zeros in front up to a width. */
  record Numeral(int low, int high, int width) implements Piece {
    @Override
    public int longest() {
      return Integer.toString(high).length();
    }

    @Override
    public int write(LongSupplier numbers, byte[] buffer, int at) {
      int value = low + pick(numbers, high - low + 1);
      int digits = 1;
      for (int rest = value / 10; rest > 0; rest /= 10) {
        digits++;
      }
      int end = at + Math.max(width, digits);
      for (int place = end - 1; place >= at; place--) {
        buffer[place] = (byte) ('0' + value % 10);
        value /= 10;
      }
      return end;
    }
  }
}
