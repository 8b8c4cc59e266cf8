package org.sluice.engine.mask;

import static java.nio.charset.StandardCharsets.UTF_8;

import org.sluice.engine.alphabet.Alphabets;
import org.sluice.engine.alphabet.CodePoints;
import org.sluice.engine.batch.Bytes;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.batch.Utf8;

/** Overwrites all of a value but some characters at one end. */
public final class Mask {
  private final byte[] filler;
  private final Keep keep;
  private final int kept;

  /** Which end stays readable. */
  public enum Keep {
    ALL,
    KEEP_FIRST,
    KEEP_LAST
  }

  /** The characters that are neither masked nor counted. */
  private enum Spared {
    NOTHING,
    DOTS,
    FORMAT;

    boolean includes(byte[] data, int at) {
      return switch (this) {
        case NOTHING -> false;
        case DOTS -> data[at] == '.';
        case FORMAT -> Alphabets.isKept(CodePoints.read(data, at));
      };
    }
  }

  /** An empty filler deletes. */
  public Mask(String filler, Keep keep, int kept) {
    this.filler = filler.getBytes(UTF_8);
    this.keep = keep;
    this.kept = keep == Keep.ALL ? 0 : kept;
  }

  public void maskText(Texts values, int row, Texts out) {
    maskWhole(values, row, Spared.NOTHING, kept, out);
  }

  /** Spares what is neither a letter nor a digit. */
  public void maskInFormat(Texts values, int row, Texts out) {
    maskWhole(values, row, Spared.FORMAT, kept, out);
  }

  /** Whether {@link #maskInFormat} spares every character of the value. */
  public static boolean isAllFormat(Texts values, int row) {
    byte[] data = values.data();
    for (int at = values.start(row); at < values.end(row); at = CodePoints.next(data, at)) {
      if (!Spared.FORMAT.includes(data, at)) {
        return false;
      }
    }
    return true;
  }

  /** Spares the at sign and the domain's dots, and keeps characters of the name only. */
  public void maskEmail(Texts values, int row, Texts out) {
    int sign = atSignOfAddress(values, row);
    if (sign < 0) {
      maskWhole(values, row, Spared.NOTHING, 0, out);
      return;
    }
    byte[] data = values.data();
    int at = reserve(values, row, out);
    at = mask(data, values.start(row), sign, Spared.NOTHING, kept, out.data(), at);
    out.data()[at++] = '@';
    out.finish(row, mask(data, sign + 1, values.end(row), Spared.DOTS, 0, out.data(), at));
  }

  /** An address has one at sign, something on each side, and blanks only around it. Else -1. */
  private static int atSignOfAddress(Texts values, int row) {
    byte[] data = values.data();
    int start = Bytes.skipBlanks(data, values.start(row), values.end(row));
    int end = Bytes.dropBlanks(data, start, values.end(row));
    int sign = Bytes.findEither(data, start, end, (byte) '@', (byte) ' ');
    boolean isAddress =
        sign > start
            && sign < end - 1
            && data[sign] == '@'
            && Bytes.findEither(data, sign + 1, end, (byte) '@', (byte) ' ') == end;
    return isAddress ? sign : -1;
  }

  private void maskWhole(Texts values, int row, Spared spared, int readable, Texts out) {
    int at = reserve(values, row, out);
    out.finish(
        row,
        mask(values.data(), values.start(row), values.end(row), spared, readable, out.data(), at));
  }

  private int reserve(Texts values, int row, Texts out) {
    return out.reserve(values.length(row) + (long) Utf8.length(values, row) * filler.length);
  }

  private int mask(
      byte[] data, int from, int to, Spared spared, int readable, byte[] out, int start) {
    int count = readable == 0 ? 0 : count(data, from, to, spared);
    int shown = readable > 0 && count - padding(data, from, to, spared) > readable ? readable : 0;
    int firstShown = keep == Keep.KEEP_LAST ? count - shown : 0;
    int end = start;
    int index = 0;
    for (int at = from; at < to; at = CodePoints.next(data, at)) {
      boolean stays = spared.includes(data, at);
      if (!stays) {
        stays = index >= firstShown && index < firstShown + shown;
        index++;
      }
      end = stays ? CodePoints.write(CodePoints.read(data, at), out, end) : fill(out, end);
    }
    return end;
  }

  /** The counted blanks at the end that is masked. Masking only them would hide nothing. */
  private int padding(byte[] data, int from, int to, Spared spared) {
    return keep == Keep.KEEP_LAST
        ? count(data, from, Bytes.skipBlanks(data, from, to), spared)
        : count(data, Bytes.dropBlanks(data, from, to), to, spared);
  }

  private int fill(byte[] out, int start) {
    if (filler.length == 1) {
      out[start] = filler[0];
    } else {
      System.arraycopy(filler, 0, out, start, filler.length);
    }
    return start + filler.length;
  }

  private static int count(byte[] data, int from, int to, Spared spared) {
    if (spared == Spared.NOTHING) {
      return Utf8.length(data, from, to);
    }
    int count = 0;
    for (int at = from; at < to; at = CodePoints.next(data, at)) {
      count += spared.includes(data, at) ? 0 : 1;
    }
    return count;
  }
}
