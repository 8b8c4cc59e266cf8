package org.sluice.spark;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Jobs that a seed puts together from every kind of statement that depends on earlier records. */
class RandomJobsTest {
  private static final int JOBS = Integer.getInteger("jobs", 40);

  private static final List<String> INPUT_RULES =
      List.of(
          "",
          "",
          "/INSKIP=70",
          "/INSKIP=2 /INSKIP_LAST=45",
          "/INCOLLECT=130 /OMIT WHERE city EQ \"Bern\"",
          "/INCLUDE WHERE city",
          "/FIELD=(n=SEQUENCER) /INCLUDE WHERE mod(n, 3) NE 0",
          "/FIELD=(lot, SET={a, b, c}) /OMIT WHERE lot EQ \"a\"");

  private static final List<String> ACTIONS =
      List.of(
          "/REPORT",
          "/REPORT",
          "/SORT /KEY=city",
          "/SORT /KEY=city",
          "/SORT /KEY=(qty, DESCENDING) /KEY=note",
          "/SORT /KEY=city /KEY=note /NODUPLICATES",
          "/SORT /KEY=note /KEY=qty /DUPLICATESONLY",
          "/MERGE /KEY=id",
          "/CHECK /KEY=id");

  private static final List<String> LAYOUTS =
      List.of(
          "/FIELD=(id) /FIELD=(masked=replace_chars(city, \"*\", 2, 2)) /FIELD=(twice=qty * 2)",
          "/FIELD=(SEQUENCER) /FIELD=(id) /INCLUDE WHERE qty GT 9",
          "/FIELD=(id) /FIELD=(qty) /OUTSKIP=33 /OUTCOLLECT=90",
          "/FIELD=(id) /FIELD=(coin, SET={x, y, [1,999]}) /FIELD=(key=uuid_gen())",
          "/FIELD=(id) /FIELD=(shop, SET=\"shops.set\" [city] SELECT=ALL DEFAULT=\"-\")",
          "/FIELD=(id) /FIELD=(city) /INCLUDE WHERE city",
          "/FIELD=(city) /FIELD=(s) /FIELD=(c) /SUM s FROM qty BREAK city /COUNT c BREAK city",
          "/FIELD=(city) /FIELD=(a) /AVERAGE a FROM qty BREAK city /INCLUDE WHERE id GT 200",
          "/FIELD=(note) /FIELD=(s) /FIELD=(m) /SUM s FROM qty /MAXIMUM m FROM city",
          "/FIELD=(id) /FIELD=(s) /FIELD=(m) /SUM s FROM qty RUNNING BREAK city"
              + " /MINIMUM m FROM qty RUNNING 150",
          "/FIELD=(id) /FIELD=(m) /MAXIMUM m FROM qty RUNNING 3 BREAK city");

  private static final List<String> TARGETS =
      List.of(
          "out.txt /FIELD_PREDICATE=(SEPARATOR=\"|\", FRAME='\"')",
          "out.txt /FIELD_PREDICATE=(SEPARATOR=\"|\", FRAME='\"') /FOOTREC=\"end\\n\"",
          "out.csv.gz /PROCESS=CSV",
          "parts/ /PROCESS=CSV /FOOTREC=\"end\\n\"",
          "stdout /PROCESS=CSV /CHARSET=UTF-16",
          "out.jsonl /PROCESS=JSON",
          "out.json /PROCESS=JSON",
          "out.xml /PROCESS=XML");

  @TempDir Path folder;

  private final Random random = new Random();

  static IntStream seeds() {
    return IntStream.range(0, JOBS);
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void givesWhatOneMachineGives(int seed) throws IOException {
    random.setSeed(new SplittableRandom(seed).nextLong());
    var twins =
        new Twins(folder).file("shops.set", "Oslo\tA\nOslo\tB\nOslo\tC\nLima\tD\nLima\tE\n");
    boolean rejects = random.nextInt(3) == 0;
    var script = new StringBuilder("/SEED=s\n").append(input(twins, rejects));
    script.append(pick(INPUT_RULES)).append('\n').append(pick(ACTIONS)).append('\n');
    for (int output = random.nextInt(3); output < 3; output += 1 + random.nextInt(2)) {
      script.append("/OUTFILE=%s\n  %s\n".formatted(pick(TARGETS), pick(LAYOUTS)));
    }

    twins.succeedAlike(script.toString(), 700 + random.nextInt(2500));
  }

  private String input(Twins twins, boolean rejects) throws IOException {
    Sales sales = new Sales(random.nextLong(), 300).withBad(rejects ? 0.05 : 0);
    String rules = rejects ? "/REJECT=bad.txt /MAXREJECT=50%\n" : "";
    return switch (random.nextInt(4)) {
      case 0 -> {
        twins.file("in.txt", sales.lines());
        yield "/INFILE=in.txt\n" + Sales.FIELDS + rules;
      }
      case 1 -> {
        twins.file("in.jsonl", sales.jsonLines());
        yield "/INFILE=in.jsonl /PROCESS=JSON\n"
            + Sales.FIELDS.replaceAll(", POSITION=\\d, SEPARATOR=\",\"", "")
            + rules;
      }
      default -> {
        twins.file("in.csv", sales.csv());
        yield "/INFILE=in.csv /PROCESS=CSV\n" + Sales.FIELDS + rules;
      }
    };
  }

  private String pick(List<String> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
