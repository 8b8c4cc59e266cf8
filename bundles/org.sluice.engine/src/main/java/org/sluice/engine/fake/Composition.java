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

/** Pieces, one after another. Threads may share that of a {@link FakeKind}. */
public final class Composition implements Piece {
  private final Piece[] pieces;
  private final int longest;

  public Composition(List<Piece> pieces) {
    this.pieces = pieces.toArray(Piece[]::new);
    this.longest = pieces.stream().mapToInt(Piece::longest).sum();
  }

  /** Reads a pattern, as {@link FakeKind} describes it, and its word lists. */
  public static Composition of(String pattern, boolean lowerCase) {
    String[] parts = pattern.split("[{}]", -1);
    var pieces = new ArrayList<Piece>();
    for (int i = 0; i < parts.length; i++) {
      if (i % 2 == 1) {
        pieces.add(choice(parts[i], lowerCase));
      } else if (!parts[i].isEmpty()) {
        pieces.add(new FixedText(parts[i].getBytes(UTF_8)));
      }
    }
    return new Composition(pieces);
  }

  @Override
  public int longest() {
    return longest;
  }

  @Override
  public int write(LongSupplier numbers, byte[] buffer, int start) {
    int at = start;
    for (Piece piece : pieces) {
      at = piece.write(numbers, buffer, at);
    }
    return at;
  }

  public String make(LongSupplier numbers) {
    byte[] buffer = Bytes.allocate(longest);
    return new String(buffer, 0, write(numbers, buffer, 0), UTF_8);
  }

  private static Piece choice(String name, boolean lowerCase) {
    int dots = name.indexOf("..");
    if (dots > 0) {
      return new Numeral(
          Long.parseLong(name.substring(0, dots)),
          Long.parseLong(name.substring(dots + 2)),
          dots,
          0);
    }
    var words = new ArrayList<String>();
    for (String list : name.split("\\+", -1)) {
      String text = read(list);
      (lowerCase ? text.toLowerCase(Locale.ROOT) : text).lines().forEach(words::add);
    }
    return new WordList(words);
  }

  private static String read(String list) {
    try (InputStream in = requireNonNull(Composition.class.getResourceAsStream(list + ".txt"))) {
      return new String(in.readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
