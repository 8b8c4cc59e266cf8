package org.sluice.engine.write;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.charset.Charset;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.batch.Utf8;
import org.sluice.engine.plan.TextFormat;

/** What columns are counted in: characters, or in records of a fixed length their bytes. */
record Width(@Nullable Charset bytesOf) {
  static final Width CHARACTERS = new Width(null);

  /** Padding is counted in blanks, so bytes are counted only where a blank is one. */
  static Width of(TextFormat format) {
    var charset = format.encoding();
    boolean bytes =
        format.recordLength() > 0
            && " ".getBytes(charset).length == 1
            && charset.newEncoder().maxBytesPerChar() > 1;
    return bytes ? new Width(charset) : CHARACTERS;
  }

  int of(String text) {
    return bytesOf == null ? text.codePointCount(0, text.length()) : text.getBytes(bytesOf).length;
  }

  int of(byte[] data, int from, int to) {
    if (bytesOf == null) {
      return Utf8.length(data, from, to);
    }
    return bytesOf.equals(UTF_8) ? to - from : of(new String(data, from, to - from, UTF_8));
  }

  int of(Texts texts, int row) {
    return of(texts.data(), texts.start(row), texts.end(row));
  }

  /** The end of the whole characters that fit a size, in a value that is wider. */
  int cut(Texts texts, int row, int size) {
    byte[] data = texts.data();
    if (bytesOf == null) {
      return Utf8.skip(data, texts.start(row), texts.end(row), size);
    }
    int end = texts.start(row);
    int left = size;
    while (end < texts.end(row)) {
      int next = Utf8.skip(data, end, texts.end(row), 1);
      left -= of(data, end, next);
      if (left < 0) {
        break;
      }
      end = next;
    }
    return end;
  }
}
