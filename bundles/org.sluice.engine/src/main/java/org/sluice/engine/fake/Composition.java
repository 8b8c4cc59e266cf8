package org.sluice.engine.fake;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.LongSupplier;
import org.sluice.engine.batch.Bytes;
import org.sluice.engine.batch.Texts;

/** Makes the values of one kind. Threads may share it. */
public final class Composition {
  private final Piece[] pieces;
  private final int longest;

  /** Reads the word lists of a pattern, as {@link FakeKind} describes it. */
  Composition(String pattern, boolean lowerCase) {
    String[] parts = pattern.split("[{}]", -1);
    List<Piece> found = new ArrayList<>();
    for (int i = 0; i < parts.length; i++) {
      if (i % 2 == 1) {
        found.add(choice(parts[i], lowerCase));
      } else if (!parts[i].isEmpty()) {
        found.add(new Piece.Fixed(parts[i]));
      }
    }
    pieces = found.toArray(Piece[]::new);
    longest = found.stream().mapToInt(Piece::longest).sum();
  }

  /** The most bytes that a value has. All are ASCII. */
  public int longest() {
    return longest;
  }

  /** Writes a value to a buffer with room for the longest and slack, and returns its end. */
  public int write(LongSupplier numbers, byte[] buffer, int start) {
    int at = start;
    for (Piece piece : pieces) {
      at = piece.write(numbers, buffer, at);
    }
    return at;
  }

  /** Appends a value to a column. */
  public void put(LongSupplier numbers, Texts column, int row) {
    int at = column.reserve(longest);
    column.finish(row, write(numbers, column.data(), at));
  }

  public String make(LongSupplier numbers) {
    byte[] buffer = Bytes.allocate(longest);
    return new String(buffer, 0, write(numbers, buffer, 0), UTF_8);
  }

  private static Piece choice(String name, boolean lowerCase) {
    int dots = name.indexOf("..");
    if (dots > 0) {
      return new Piece.Numeral(
          Integer.parseInt(name.substring(0, dots)),
          Integer.parseInt(name.substring(dots + 2)),
          dots);
    }
    List<String> words = new ArrayList<>();
    for (String list : name.split("\\+", -1)) {
      String text = read(list);
      (lowerCase ? text.toLowerCase(Locale.ROOT) : text).lines().forEach(words::add);
    }
    return new Piece.Word(words);
  }

  private static String read(String list) {
    try (InputStream in = requireNonNull(Composition.class.getResourceAsStream(list + ".txt"))) {
      return new String(in.readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
