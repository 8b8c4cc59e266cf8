package org.sluice.engine.batch;

import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** The bytes of which some values are made. None of those values is empty, unless it is NULL. */
public final class Repertoire {
  private static final String NOT_PLAIN = ",\"\r\n";
  static final Repertoire PLAIN = allBut(NOT_PLAIN);

  private final BitSet bytes = new BitSet();

  private Repertoire() {}

  /** That of values that hold only these ASCII characters. */
  public static Repertoire of(String characters) {
    var repertoire = new Repertoire();
    characters.chars().forEach(repertoire.bytes::set);
    return repertoire;
  }

  /** That of a column's first so many values; null if one is empty. */
  public static @Nullable Repertoire of(Texts values, int count) {
    var repertoire = new Repertoire();
    for (int row = 0; row < count; row++) {
      if (values.length(row) == 0 && !values.isNull(row)) {
        return null;
      }
      for (int at = values.start(row); at < values.end(row); at++) {
        repertoire.bytes.set(Byte.toUnsignedInt(values.data()[at]));
      }
    }
    return repertoire;
  }

  boolean isPlain() {
    for (int i = 0; i < NOT_PLAIN.length(); i++) {
      if (bytes.get(NOT_PLAIN.charAt(i))) {
        return false;
      }
    }
    return true;
  }

  public boolean lacks(byte value) {
    return !bytes.get(Byte.toUnsignedInt(value));
  }

  /** That of values that hold anything but these ASCII characters. */
  public static Repertoire allBut(String characters) {
    Repertoire repertoire = of(characters);
    repertoire.bytes.flip(0, 1 << Byte.SIZE);
    return repertoire;
  }
}
