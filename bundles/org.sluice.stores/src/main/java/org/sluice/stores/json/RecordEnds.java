package org.sluice.stores.json;

import org.sluice.engine.batch.Bytes;

/** Finds where a record ends, without parsing it. */
final class RecordEnds {
  /** The end lies past the bytes that are there. */
  static final int UNKNOWN = -1;

  /** The record is not JSON, and its brackets cannot be trusted. */
  static final int BROKEN = -2;

  private RecordEnds() {}

  /**
   * The end of an object that fills its line, if the next line starts another; else {@link
   * #UNKNOWN}. No string holds a line end, and only outside any array do objects follow each other
   * without a comma, so strings need not be followed.
   */
  static int ofLine(byte[] data, int from, int to) {
    int at = Bytes.findEither(data, from, to, (byte) '}', (byte) '\n');
    while (at < to && data[at] == '}') {
      int next = Bytes.skipBlanks(data, at + 1, to);
      next += data[next] == '\r' ? 1 : 0;
      if (next + 1 >= to || data[next] == '{') {
        return UNKNOWN;
      }
      if (data[next] == '\n' && data[next + 1] == '{') {
        return at + 1;
      }
      at = Bytes.findEither(data, next, to, (byte) '}', (byte) '\n');
    }
    return UNKNOWN;
  }

  /** The end of any value, by its brackets and quotes. */
  static int ofValue(byte[] data, int from, int to) {
    return switch (data[from]) {
      case '{', '[' -> ofBrackets(data, from, to);
      case '"' -> ofString(data, from, to);
      default -> ofWord(data, from, to);
    };
  }

  /** The end of something broken: that of its line, and of those after it that seem to go on. */
  static int ofWreck(byte[] data, int from, int to) {
    int at = Bytes.find(data, from, to, (byte) '\n');
    while (at + 1 < to && " \t}]".indexOf(data[at + 1]) >= 0) {
      at = Bytes.find(data, at + 1, to, (byte) '\n');
    }
    return at + 1 < to ? at : UNKNOWN;
  }

  private static int ofBrackets(byte[] data, int from, int to) {
    int depth = 0;
    int at = from;
    while (at >= 0 && at < to) {
      byte value = data[at];
      if (value == '"') {
        at = ofString(data, at, to);
      } else if (value == '{' || value == '[') {
        at = depth++ > 0 && startsAnotherRecord(data, at) ? BROKEN : at + 1;
      } else if ((value == '}' || value == ']') && --depth == 0) {
        return at + 1;
      } else {
        at++;
      }
    }
    return Math.min(at, UNKNOWN);
  }

  /** Whether a bracket starts its line, where no value can come. */
  private static boolean startsAnotherRecord(byte[] data, int bracket) {
    if (data[bracket - 1] != '\n') {
      return false;
    }
    int before = bracket - 1;
    while (Syntax.isSpace(data[before])) {
      before--;
    }
    return "[:,".indexOf(data[before]) < 0;
  }

  private static int ofString(byte[] data, int from, int to) {
    int at = Bytes.findEither(data, from + 1, to, (byte) '"', (byte) '\n');
    while (at < to && data[at] == '"' && isEscaped(data, at)) {
      at = Bytes.findEither(data, at + 1, to, (byte) '"', (byte) '\n');
    }
    return at == to ? UNKNOWN : data[at] == '"' ? at + 1 : BROKEN;
  }

  private static boolean isEscaped(byte[] data, int quote) {
    int first = quote;
    while (data[first - 1] == '\\') {
      first--;
    }
    return (quote - first) % 2 == 1;
  }

  private static int ofWord(byte[] data, int from, int to) {
    for (int at = from + 1; at < to; at++) {
      if (data[at] == ',' || data[at] == ']' || data[at] == '\n') {
        return at;
      }
    }
    return UNKNOWN;
  }
}
