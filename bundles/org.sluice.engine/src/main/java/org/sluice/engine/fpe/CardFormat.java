package org.sluice.engine.fpe;

import org.sluice.engine.alphabet.Alphabet;
import org.sluice.engine.alphabet.Alphabets;
import org.sluice.engine.batch.BadValue;
import org.sluice.engine.batch.Bytes;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.number.Luhn;

/** A card's digits change, but for the six of its issuer, and the last makes Luhn's check hold. */
public final class CardFormat implements Format {
  private static final int ISSUER_DIGITS = 6;
  private static final int FEWEST_DIGITS = 8;
  private static final int MOST_DIGITS = 19;

  @Override
  public String purpose() {
    return "enc_fp_card";
  }

  @Override
  public void read(Texts values, int row, Texts out, Places places) {
    out.copy(row, values);
    if (values.isBlank(row)) {
      return;
    }
    int digits = digitsOf(values, row);
    if (digits < FEWEST_DIGITS || digits > MOST_DIGITS) {
      throw BadValue.unreadable(values, row, "is not a card number, which has 8 to 19 digits");
    }
    if (luhnRemainder(values, row) != 0) {
      throw BadValue.unreadable(values, row, "is not a card number, as it fails the Luhn check");
    }
    byte[] data = out.data();
    for (int at = out.start(row), seen = 0; seen < digits - 1; at++) {
      if (!Bytes.isDigit(data[at])) {
        continue;
      }
      if (seen++ < ISSUER_DIGITS) {
        places.addContext(data[at]);
      } else {
        places.add(at, Alphabet.DIGITS, data[at]);
      }
    }
  }

  @Override
  public void complete(Texts out, int row) {
    byte[] data = out.data();
    for (int at = out.end(row) - 1; at >= out.start(row); at--) {
      if (Bytes.isDigit(data[at])) {
        data[at] = (byte) ('0' + Math.floorMod(data[at] - '0' - luhnRemainder(out, row), 10));
        return;
      }
    }
  }

  /** A letter would stay in the clear, so it is refused. */
  private static int digitsOf(Texts values, int row) {
    int digits = 0;
    for (int at = values.start(row); at < values.end(row); at++) {
      byte character = values.data()[at];
      if (Bytes.isDigit(character)) {
        digits++;
      } else if (character < 0 || !Alphabets.isKept(character)) {
        throw BadValue.unreadable(
            values,
            row,
            "is not a card number, which has only digits, blanks and ASCII punctuation");
      }
    }
    return digits;
  }

  private static int luhnRemainder(Texts values, int row) {
    return Luhn.remainder(values.data(), values.start(row), values.end(row));
  }
}
