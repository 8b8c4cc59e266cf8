package org.sluice.engine.write;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.charset.Charset;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.batch.Utf8;
import org.sluice.engine.plan.TextFormat;

/** What columns are counted in. */
enum Width {
  CHARACTERS,
  /** For UTF-8 records of a fixed length. */
  BYTES;

  static Width of(TextFormat format) {
    return format.recordLength() > 0 && Charset.forName(format.charset()).equals(UTF_8)
        ? BYTES
        : CHARACTERS;
  }

  int of(Texts texts, int row) {
    return this == BYTES ? texts.length(row) : Utf8.length(texts, row);
  }

  /** The end of the whole characters that fit a size, in a value that is wider. */
  int cut(Texts texts, int row, int size) {
    int start = texts.start(row);
    return this == BYTES
        ? Utf8.startOfCharacter(texts.data(), start, start + size)
        : Utf8.skip(texts.data(), start, texts.end(row), size);
  }
}
