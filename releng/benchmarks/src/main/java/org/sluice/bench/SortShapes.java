package org.sluice.bench;

import static org.sluice.bench.Shapes.FILE;
import static org.sluice.bench.Shapes.RUN;

import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.sluice.bench.Shapes.Shape;

/** A sort on inputs and jobs of unusual shapes. */
final class SortShapes {
  private static final int DIVISOR = 4;
  private static final String TABS = "/FIELD_PREDICATE=(SEPARATOR=\"\\t\", POSITION=1) ";
  private static final String FIELDS =
      TABS + "/FIELD=(id) /FIELD=(name) /FIELD=(age) /FIELD=(email) /FIELD=(phone) /FIELD=(card)";
  private static final String READ = "/INFILE=" + FILE + " " + FIELDS;
  private static final String KEPT =
      TABS + "/FIELD=(id) /FIELD=(name) /FIELD=(m=replace_chars(card, '*', 1, 12))";
  private static final String WRITE = " /OUTFILE=result " + KEPT;
  private static final String BY_ID = " /SORT /KEY=id";
  private static final int COLUMNS = 1000;
  private static final int LONG_RECORD = 4000;

  static final Benchmark BENCHMARK =
      new Shapes(
          "shapes",
          "sort and mask in unusual shapes, with as many bytes as a quarter of the patients",
          shapes());

  private SortShapes() {}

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
