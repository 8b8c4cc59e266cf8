package org.sluice.engine.batch;

import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** The bytes of which some values are made. None of those values is empty, unless it is NULL. */
public final class Repertoire {
  private static final String NOT_PLAIN = ",\"\r\n";
  static final Repertoire PLAIN = allBut(NOT_PLAIN);

  private final BitSet bytes;
  private final boolean plain;

  private Repertoire(BitSet bytes) {
    this.bytes = bytes;
    this.plain = !bytes.intersects(bytesOf(NOT_PLAIN));
  }

  /** That of values that hold only these ASCII characters. */
  public static Repertoire of(String characters) {
    return new Repertoire(bytesOf(characters));
  }

  /** That of a column's first so many values; null if one is empty. */
  public static @Nullable Repertoire of(Texts values, int count) {
    var bytes = new BitSet();
    for (int row = 0; row < count; row++) {
      if (values.length(row) == 0 && !values.isNull(row)) {
        return null;
      }
      for (int at = values.start(row); at < values.end(row); at++) {
        bytes.set(Byte.toUnsignedInt(values.data()[at]));
      }
    }
    return new Repertoire(bytes);
  }

  boolean isPlain() {
    return plain;
  }

  public boolean lacks(byte value) {
    return !bytes.get(Byte.toUnsignedInt(value));
  }

  /** That of values that hold anything but these ASCII characters. */
  public static Repertoire allBut(String characters) {
    BitSet bytes = bytesOf(characters);
    bytes.flip(0, 1 << Byte.SIZE);
    return new Repertoire(bytes);
  }

  private static BitSet bytesOf(String characters) {
    var bytes = new BitSet();
    characters.chars().forEach(bytes::set);
    return bytes;
  }
}
