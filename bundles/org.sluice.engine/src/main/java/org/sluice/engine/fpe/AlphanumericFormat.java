package org.sluice.engine.fpe;

import org.sluice.engine.alphabet.Alphabet;
import org.sluice.engine.alphabet.Alphabets;
import org.sluice.engine.alphabet.CodePoints;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.batch.Utf8;

/** Each letter and digit changes within its alphabet, and all else stays. */
public final class AlphanumericFormat implements Format {
  @Override
  public String purpose() {
    return "enc_fp_aes256_alphanum";
  }

  @Override
  public boolean hasStandardDigits() {
    return true;
  }

  @Override
  public void read(Texts values, int row, Texts out, Places places) {
    Utf8.length(values, row);
    out.copy(row, values);
    byte[] data = out.data();
    for (int at = out.start(row), end = out.end(row); at < end; at = CodePoints.next(data, at)) {
      int point = CodePoints.read(data, at);
      Alphabet alphabet = Alphabets.of(point);
      if (alphabet != null) {
        places.add(at, alphabet, point);
      }
    }
  }
}
