package org.sluice.spark;

import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Seeded records with many ties, a hot key and empty keys, in the formats that Spark can cut. */
final class Sales {
  static final String FIELDS =
      """
        /FIELD=(id, POSITION=1, SEPARATOR=",", TYPE=WHOLE_NUMBER)
        /FIELD=(city, POSITION=2, SEPARATOR=",")
        /FIELD=(qty, POSITION=3, SEPARATOR=",", TYPE=NUMERIC)
        /FIELD=(note, POSITION=4, SEPARATOR=",")
      """;

  private static final List<String> CITIES =
      List.of(
          "Oslo", "Oslo", "Oslo", "Oslo", "Oslo", "", "", "Bern", "Köln", "Lima", "Rome", "Wien");

  /** Some look like whole records, to a reader that starts inside them. */
  private static final List<String> AWKWARD_NOTES =
      List.of(
          "a\nb", "x\n1,Bern,2,y\n2,Lima,3,z\n", "\"", "\n\"", ",\",\n\",", "\n".repeat(40), "");

  private final Random random;
  private final int count;
  private double badShare;

  Sales(long seed, int count) {
    this.random = new Random(seed);
    this.count = count;
  }

  /** Gives about so many of the records a quantity that is no number. */
  Sales withBad(double share) {
    badShare = share;
    return this;
  }

  String lines() {
    return text(id -> id + "," + city() + "," + quantity() + ",n" + random.nextInt(50) + "\n");
  }

  String csv() {
    return "Sales of the year\r\n\r\nid,city,qty,note\r\n"
        + text(
            id -> {
              String note =
                  random.nextInt(3) > 0
                      ? "n" + random.nextInt(50)
                      : '"' + pick(AWKWARD_NOTES).replace("\"", "\"\"") + '"';
              String gap = random.nextInt(40) == 0 ? "\r\n" : "";
              return id + "," + city() + "," + quantity() + "," + note + "\r\n" + gap;
            });
  }

  String jsonLines() {
    return text(
        id ->
            "{\"id\":%d,%s\"city\":\"%s\",\"qty\":\"%s\",\"note\":\"n%d\"}\n"
                .formatted(
                    id,
                    random.nextInt(9) == 0 ? "\n " : "",
                    city(),
                    quantity(),
                    random.nextInt(50)));
  }

  private String text(IntFunction<String> record) {
    return IntStream.rangeClosed(1, count).mapToObj(record).collect(Collectors.joining());
  }

  private String city() {
    return pick(CITIES);
  }

  private String quantity() {
    return random.nextDouble() < badShare
        ? "oops"
        : random.nextInt(12) == 0 ? "" : random.nextInt(30) + (random.nextBoolean() ? "" : ".5");
  }

  private String pick(List<String> values) {
    return values.get(random.nextInt(values.size()));
  }
}
