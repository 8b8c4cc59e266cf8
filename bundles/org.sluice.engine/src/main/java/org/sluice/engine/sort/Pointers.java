package org.sluice.engine.sort;

/** An entry's address: the index of its buffer, then its offset. Addresses rise in input order. */
final class Pointers {
  private Pointers() {}

  static long of(int buffer, int offset) {
    return ((long) buffer << Integer.SIZE) | offset;
  }

  static int buffer(long pointer) {
    return (int) (pointer >>> Integer.SIZE);
  }

  static int offset(long pointer) {
    return (int) pointer;
  }
}
