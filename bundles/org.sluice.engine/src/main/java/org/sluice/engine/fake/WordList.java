package org.sluice.engine.fake;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import java.util.function.LongSupplier;
import org.sluice.engine.batch.Bytes;

/** One of a list of words. */
public final class WordList implements Piece {
  private final byte[] text;
  private final int[] starts;
  private final int longest;

  public WordList(List<String> words) {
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
    int word = (int) Piece.pick(numbers, starts.length - 1L);
    return Bytes.copy(text, starts[word], starts[word + 1] - starts[word], buffer, at);
  }
}
