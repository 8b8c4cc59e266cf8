package org.sluice.bench;

import static org.sluice.bench.TextRaces.JOBS;
import static org.sluice.bench.TextRaces.RESULT;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.LocalDate;
import java.util.List;

/** XML and spreadsheets, each beside a bare loop over a library. */
final class SheetRaces {
  static final List<String> FIELDS = List.of("id", "name", "city", "amount", "day");

  private static final Dataset FOR_XML =
      new Dataset("payments-xml.tsv", "", 4, SheetRaces::payment, "");
  private static final Dataset FOR_BOOK =
      new Dataset("payments-xlsx.tsv", "", 8, SheetRaces::payment, "");

  static final List<Benchmark> ALL =
      List.of(
          race(
              "xml-read",
              "XML to text, a quarter of the rows",
              converted(FOR_XML, "payments.xml", XmlLoops::write),
              "Woodstox",
              XmlLoops.Read.class),
          race(
              "xml-write",
              "text to XML, a quarter of the rows",
              FOR_XML,
              "Woodstox",
              XmlLoops.Write.class),
          race(
              "xlsx-read",
              "a book with shared texts to text, an eighth of the rows",
              converted(
                  FOR_BOOK, "payments.xlsx", (text, book) -> BookLoops.write(text, book, true)),
              "fastexcel",
              BookLoops.Read.class),
          race(
              "xlsx-write",
              "text to a book, an eighth of the rows",
              SheetRaces::comparedByCells,
              "fastexcel",
              BookLoops.Write.class));

  private SheetRaces() {}

  @FunctionalInterface
  private interface Conversion {
    void convert(Path from, Path to) throws IOException;
  }

  private static Race race(
      String name, String description, Course course, String library, Class<?> loop) {
    return new Race(
        name,
        description,
        course,
        RESULT,
        new Contender.Sluice(JOBS + name + ".scl", List.of("--memory", "256m")),
        List.of(new Contender.Program(library, loop, true)));
  }

  private static Course converted(Dataset text, String name, Conversion conversion) {
    return track -> {
      Path file = track.folder().resolve(name);
      if (Files.notExists(file)) {
        convert(text.generate(track), file, conversion);
      }
      return () -> name;
    };
  }

  /** Two writers' books differ in their bytes, so each is read back as text. */
  private static Course.Open comparedByCells(Track track) throws IOException {
    FOR_BOOK.generate(track);
    return new Course.Open() {
      @Override
      public String input() {
        return FOR_BOOK.file();
      }

      @Override
      public void collect(Path result) throws IOException {
        convert(result, result, BookLoops::read);
      }
    };
  }

  private static void convert(Path from, Path to, Conversion conversion) throws IOException {
    Path draft = to.resolveSibling(to.getFileName() + ".part");
    conversion.convert(from, draft);
    Files.move(draft, to, StandardCopyOption.REPLACE_EXISTING);
  }

  private static String payment(InventedRecords records, int id) {
    String[] patient = records.patient(id).split("\t", -1);
    String amount = BigDecimal.valueOf(id * 7919L % 1_000_000, 2).toPlainString();
    String day = LocalDate.ofYearDay(2025, 1 + id % 365).toString();
    return String.join("\t", Integer.toString(id), patient[1], patient[9], amount, day) + "\n";
  }
}
