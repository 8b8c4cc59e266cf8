package org.sluice.bench;

import java.nio.charset.StandardCharsets;
import java.time.LocalDate;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.sluice.engine.number.Luhn;

/** Makes up lines whose fields vary in length, as real ones do. */
final class InventedRecords {
  /** The layout of a {@link #person}. */
  static final String PERSON_FIELDS =
      "/FIELD=(name) /FIELD=(email) /FIELD=(card) /FIELD=(zip) /FIELD=(age, WHOLE) /FIELD=(pay, NUMERIC) /FIELD=(born, ISO_DATE)";

  private static final List<String> SYLLABLES =
      List.of(
          "al", "ber", "cas", "da", "el", "fon", "gri", "ha", "is", "jo", "kel", "lin", "mar", "no",
          "or", "pe", "quin", "ro", "son", "ta", "ul", "vik", "wen", "ya");
  private static final List<String> STATES =
      List.of("AL", "CA", "FL", "ID", "MA", "NV", "NY", "OH", "OR", "TX");
  private static final List<String> NOTES =
      List.of(
          "",
          "leave at the front desk",
          "\"fragile, keep upright\"",
          "\"ring twice at gate \"\"B\"\"\"",
          "deliver with the next regular shipment",
          "\"call first,\nthen use the side entrance\"");

  private final SplittableRandom random;
  private int sales;

  InventedRecords(long seed) {
    random = new SplittableRandom(seed);
  }

  /** Each number from 1 to {@code count}, once. */
  int[] shuffledIds(int count) {
    int[] ids = IntStream.rangeClosed(1, count).toArray();
    for (int last = count - 1; last > 0; last--) {
      int other = random.nextInt(last + 1);
      int id = ids[other];
      ids[other] = ids[last];
      ids[last] = id;
    }
    return ids;
  }

  /** The eleven columns of the patients example, about 135 bytes. */
  String patient(int id) {
    String first = name(2, 2);
    String last = name(2, 4);
    return String.join(
            "\t",
            padded(id, 9),
            first + " " + last,
            Integer.toString(random.nextInt(1, 100)),
            (first + "." + last).toLowerCase(Locale.ROOT) + "@example.org",
            digits(3) + "-555-" + digits(4),
            digits(16),
            digits(16),
            "D" + digits(8),
            digits(3) + "-" + digits(2) + "-" + digits(4),
            name(2, 4),
            pick(STATES))
        + "\n";
  }

  /** A CSV record, quoted only where it has to be. Customers repeat, so later keys matter. */
  String order(int id) {
    return String.join(
            ",",
            Integer.toString(id),
            "\"" + name(2, 3) + ", " + name(1, 1) + "\"",
            random.nextInt(10_000) + "." + digits(2),
            name(2, 4),
            pick(NOTES))
        + "\n";
  }

  /**
   * The next order. Its customer is drawn from up to an eighth of the id, so early ones order more.
   */
  String sale(int id) {
    int customer = 1 + random.nextInt(Math.ceilDiv(id, ReportRaces.ORDERS_PER_CUSTOMER));
    return String.join(
            ",",
            Integer.toString(++sales),
            Integer.toString(customer),
            LocalDate.ofYearDay(2025, random.nextInt(1, 366)).toString(),
            Integer.toString(random.nextInt(1, 13)),
            random.nextInt(1000) + "." + digits(2))
        + "\n";
  }

  /** One name in ten needs quotes. */
  String customer(int id) {
    String name = name(2, 2) + " " + name(2, 4);
    return String.join(
            ",",
            Integer.toString(id),
            random.nextInt(10) == 0 ? "\"" + name + ", Ltd.\"" : name,
            name(2, 4),
            pick(STATES))
        + "\n";
  }

  /** Sixteen digits of one of a thousand issuers, which pass the Luhn check. */
  String card() {
    String unchecked = "41" + digits(3) + "0" + digits(9);
    byte[] withZero = (unchecked + "0").getBytes(StandardCharsets.US_ASCII);
    return unchecked + (10 - Luhn.remainder(withZero, 0, withZero.length)) % 10;
  }

  /** A name, an address, a card, a postal code, an age, an amount and a date. */
  String person() {
    String first = name(2, 2);
    String last = name(2, 3);
    return String.join(
            "\t",
            first + " " + last,
            (first + "." + last).toLowerCase(Locale.ROOT) + "@example.org",
            card(),
            digits(5),
            Integer.toString(random.nextInt(1, 100)),
            random.nextInt(10_000, 200_000) + "." + digits(2),
            LocalDate.ofEpochDay(random.nextInt(-10_000, 15_000)).toString())
        + "\n";
  }

  String name(int fewestSyllables, int mostSyllables) {
    var name = new StringBuilder();
    for (int left = random.nextInt(fewestSyllables, mostSyllables + 1); left > 0; left--) {
      name.append(pick(SYLLABLES));
    }
    name.setCharAt(0, Character.toUpperCase(name.charAt(0)));
    return name.toString();
  }

  private String digits(int count) {
    return padded(random.nextLong(Math.powExact(10L, count)), count);
  }

  private String pick(List<String> choices) {
    return choices.get(random.nextInt(choices.size()));
  }

  private static String padded(long number, int width) {
    String digits = Long.toString(number);
    return "0".repeat(Math.max(0, width - digits.length())) + digits;
  }
}
