package org.sluice.engine.join;

import org.sluice.engine.sort.Part;

/**
 * What an entry is to its join. It follows the key as one byte, so a key's entries come in this
 * order.
 */
public enum Role {
  RIGHT,
  LEFT,
  /** Its key is empty, or partly so, and matches nothing. */
  LONE_LEFT,
  LONE_RIGHT;

  private static final Role[] ALL = values();

  /** The byte that ends the key. */
  @SuppressWarnings("EnumOrdinal") // The order of the constants is what the byte stands for.
  public byte mark() {
    return (byte) ordinal();
  }

  static Role of(Part part, int index) {
    return ALL[part.data()[part.keyEnd(index) - 1]];
  }
}
