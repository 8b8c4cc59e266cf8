package org.sluice.engine.function;

/**
 * Some characters of a value, as functions name them.
 *
 * @param start from 1, or from the end if negative
 */
record CharacterSpan(int start, int length) {
  /** The index of the first character that the span covers in a value of so many. */
  int from(int characters) {
    return Math.clamp(first(characters), 0, characters);
  }

  /** The index after the last. */
  int to(int characters) {
    return Math.clamp(first(characters) + length, 0, characters);
  }

  private long first(int characters) {
    return start < 0 ? (long) characters + start : start - 1L;
  }
}
