package org.sluice.engine.fpe;

import org.sluice.engine.alphabet.Alphabet;
import org.sluice.engine.alphabet.Alphabets;
import org.sluice.engine.alphabet.CodePoints;
import org.sluice.engine.batch.Bytes;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.batch.Utf8;

/**
 * Printable ASCII is one alphabet. Blanks at the ends stay, and none is added there, so a
 * ciphertext survives the padding and trimming of columns.
 */
public final class AsciiFormat implements Format {
  private static final Alphabet PRINTABLE = Alphabet.range(' ', '~');
  private static final Alphabet VISIBLE = Alphabet.range('!', '~');

  @Override
  public String purpose() {
    return "enc_fp_aes256_ascii";
  }

  @Override
  public void read(Texts values, int row, Texts out, Places places) {
    Utf8.length(values, row);
    out.copy(row, values);
    byte[] data = out.data();
    int start = Bytes.skipBlanks(data, out.start(row), out.end(row));
    int end = Bytes.dropBlanks(data, start, out.end(row));
    for (int at = start; at < end; at = CodePoints.next(data, at)) {
      int point = CodePoints.read(data, at);
      Alphabet ascii = at == start || at == end - 1 ? VISIBLE : PRINTABLE;
      Alphabet alphabet = point >= ' ' && point <= '~' ? ascii : Alphabets.of(point);
      if (alphabet != null) {
        places.add(at, alphabet, point);
      }
    }
  }
}
