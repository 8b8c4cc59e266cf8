package org.sluice.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Times a sort on inputs and jobs of unusual shapes, against the plain one, per byte of text. */
final class Shapes implements Benchmark {
  private static final int DIVISOR = 4;
  private static final String FILE = "shape.txt";
  private static final String TABS = "/FIELD_PREDICATE=(SEPARATOR=\"\\t\", POSITION=1) ";
  private static final String FIELDS =
      TABS + "/FIELD=(id) /FIELD=(name) /FIELD=(age) /FIELD=(email) /FIELD=(phone) /FIELD=(card)";
  private static final String READ = "/INFILE=" + FILE + " " + FIELDS;
  private static final String KEPT =
      TABS + "/FIELD=(id) /FIELD=(name) /FIELD=(m=replace_chars(card, '*', 1, 12))";
  private static final String WRITE = " /OUTFILE=result " + KEPT;
  private static final String BY_ID = " /SORT /KEY=id";
  private static final String RUN = "\"$0\" run shape.scl";
  private static final int COLUMNS = 1000;
  private static final int LONG_RECORD = 4000;

  /**
   * @param prepare a shell command that is not timed
   * @param run a shell command, in which {@code $0} is the launcher
   */
  private record Shape(String name, Dataset data, String script, String prepare, String run) {
    Shape(String name, Dataset data, String script) {
      this(name, data, script, "true", RUN);
    }
  }

  @Override
  public String name() {
    return "shapes";
  }

  @Override
  public String description() {
    return "sort and mask in unusual shapes, with as many bytes as a quarter of the patients";
  }

  @Override
  public void run(Track track) throws IOException, InterruptedException {
    System.out.printf(
        "  %-24s %8s %8s %9s %16s%n", "", "seconds", "CPU s", "peak MiB", "a byte / plain");
    double plain = 0;
    for (Shape shape : shapes()) {
      Files.deleteIfExists(track.folder().resolve(FILE));
      long bytes = Files.size(shape.data().generate(track));
      List<Lap> laps = time(shape, track);
      double seconds = Figures.median(laps, Lap::seconds);
      plain = plain == 0 ? seconds / bytes : plain;
      System.out.printf(
          "  %-24s %8.2f %8.2f %9.0f %16.2f%n",
          shape.name(),
          seconds,
          Figures.median(laps, Lap::cpuSeconds),
          Figures.median(laps, Lap::peakMebibytes),
          seconds / bytes / plain);
    }
    shell("rm -f shape.* result*", track);
  }

  private static List<Lap> time(Shape shape, Track track) throws IOException, InterruptedException {
    Files.writeString(track.folder().resolve("shape.scl"), shape.script());
    shell(shape.prepare(), track);
    var laps = new ArrayList<Lap>();
    for (int round = 0; round < track.rounds(); round++) {
      shell("rm -f result*; sync", track);
      laps.add(shell(shape.run(), track));
    }
    return laps;
  }

  private static Lap shell(String command, Track track) throws IOException, InterruptedException {
    return Lap.of(List.of("sh", "-c", command, track.launcher()), track.folder());
  }

  private static List<Shape> shapes() {
    Dataset patients = patients(line -> line);
    String plain = READ + BY_ID + WRITE;
    String tenOutputs =
        IntStream.range(0, 10)
            .mapToObj(n -> " /OUTFILE=result" + n + " " + KEPT)
            .collect(Collectors.joining());
    return List.of(
        new Shape("plain", patients, plain),
        new Shape("sorted", patients, plain, "LC_ALL=C sort -o shape.txt shape.txt", RUN),
        new Shape("reversed", patients, plain, "LC_ALL=C sort -r -o shape.txt shape.txt", RUN),
        new Shape("few keys", patients, READ + " /SORT /KEY=age" + WRITE),
        new Shape("long common prefix", patients(line -> "x".repeat(100) + line), plain),
        new Shape(
            "non-ASCII",
            patients(line -> line.replace('a', 'ä').replace('e', '界').replace('4', '٤')),
            plain),
        new Shape("key in any case", patients, READ + " /SORT /KEY=(email, IGNORE_CASE)" + WRITE),
        new Shape(
            "key of a language", patients, READ + " /SORT /KEY=(name, LOCALE=\"de\")" + WRITE),
        new Shape(
            "Latin-1",
            patients,
            READ + " /CHARSET=ISO-8859-1" + BY_ID + WRITE + " /CHARSET=ISO-8859-1"),
        new Shape(
            "UTF-16",
            patients,
            READ + BY_ID + WRITE,
            "iconv -t UTF-16 shape.txt > shape.new && mv shape.new shape.txt",
            RUN),
        new Shape(
            "fixed columns",
            patients(line -> line.replace('\t', ' ')),
            "/INFILE=shape.txt /FIELD=(id, POS=1, SIZE=9) /FIELD=(name, POS=10, SIZE=20) /FIELD=(card, POS=60, SIZE=16)"
                + BY_ID
                + WRITE),
        wide(),
        new Shape(
            "long records",
            new Dataset(
                FILE,
                "",
                DIVISOR * LONG_RECORD,
                (records, id) -> records.patient(id).strip().repeat(LONG_RECORD) + "\n",
                ""),
            READ + BY_ID + " /OUTFILE=result"),
        new Shape(
            "from gzip", patients, plain.replace(FILE, FILE + ".gz"), "gzip -1f shape.txt", RUN),
        new Shape("to gzip", patients, plain.replace("result", "result.gz")),
        new Shape(
            "through pipes",
            patients,
            plain.replace(FILE, "stdin").replace("result", "stdout"),
            "true",
            "cat shape.txt | " + RUN + " | cat > result"),
        new Shape("ten outputs", patients, READ + BY_ID + tenOutputs));
  }

  private static Dataset patients(UnaryOperator<String> change) {
    return new Dataset(FILE, "", DIVISOR, (records, id) -> change.apply(records.patient(id)), "");
  }

  /** All the columns are read, and written in the opposite order. */
  private static Shape wide() {
    int patientsInALine = COLUMNS / 11 + 1;
    var data =
        new Dataset(
            FILE,
            "",
            DIVISOR * patientsInALine,
            (records, id) -> (records.patient(id).strip() + "\t").repeat(patientsInALine) + "\n",
            "");
    List<String> fields =
        IntStream.range(0, COLUMNS).mapToObj(n -> "/FIELD=(f" + n + ")\n").toList();
    return new Shape(
        "1,000 columns",
        data,
        "/INFILE=shape.txt "
            + TABS
            + String.join("", fields)
            + "/SORT /KEY=f0 /OUTFILE=result "
            + TABS
            + String.join("", fields.reversed()));
  }
}
