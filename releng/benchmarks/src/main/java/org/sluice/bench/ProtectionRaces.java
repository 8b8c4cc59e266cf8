package org.sluice.bench;

import java.io.IOException;
import java.util.List;
import java.util.Map;

/** Protecting values, of which there are half as many as the track has rows. */
final class ProtectionRaces {
  static final int ROWS_PER_VALUE = 2;
  static final String KEY_DIGITS = "5a".repeat(32);

  private static final Dataset CARDS =
      new Dataset("cards.txt", "", ROWS_PER_VALUE, (records, _) -> records.card() + "\n", "");

  static final List<Benchmark> ALL =
      List.of(
          new Race(
              "ff1",
              "format-preserving encryption of card numbers, half of the rows",
              ProtectionRaces::cardsAndKey,
              TextRaces.RESULT,
              new Contender.Sluice(TextRaces.JOBS + "ff1.scl"),
              List.of(new Contender.Program("BC loop", BouncyCastleLoop.class, true))),
          new ProtectionRates());

  private ProtectionRaces() {}

  private static Course.Open cardsAndKey(Track track) throws IOException {
    CARDS.generate(track);
    return new Course.Open() {
      @Override
      public String input() {
        return CARDS.file();
      }

      @Override
      public Map<String, String> environment() {
        return Map.of("SLUICE_KEY", "hex:" + KEY_DIGITS);
      }
    };
  }
}
