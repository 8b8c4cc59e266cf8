package org.sluice.jobs.sheet;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.sluice.jobs.sheet.SampleBooks.fill;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.apache.poi.poifs.filesystem.POIFSFileSystem;
import org.dhatim.fastexcel.VisibilityState;
import org.dhatim.fastexcel.Worksheet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.sluice.jobs.Jobs;

class SheetReadingTest {
  private static final String FIELDS = "/FIELD=(name) /FIELD=(qty, NUMERIC)";

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "name|qty;a|1;b|2",
        "Stock;;Made|today;Name |QTY;a|1;;b|2",
        "qty|other|name;1|x|a;2||b",
        ";|name|qty;|a|1;|b|2",
        "Stock;|Item|Count;|a|1;|b|2",
        "a|1;b|2"
      })
  void findsTheTable(String rows) throws IOException {
    SampleBooks.write(book(), book -> fill(book.newWorksheet("S"), rows.split(";", -1)));

    assertThat(read("in.xlsx", FIELDS)).containsExactly("a\t1", "b\t2");
  }

  @Test
  void takesTheFirstVisibleSheetThatHasTheFields() throws IOException {
    SampleBooks.write(
        book(),
        book -> {
          fill(book.newWorksheet("Notes"), "Read me");
          fill(book.newWorksheet("Old"), "name|qty", "old|1")
              .setVisibilityState(VisibilityState.HIDDEN);
          fill(book.newWorksheet("New"), "name|qty", "new|2");
        });

    assertThat(read("in.xlsx", FIELDS)).containsExactly("new\t2");
    assertThat(read("'old',HEADER;in.xlsx", FIELDS)).containsExactly("old\t1");
    assertThat(failure("'Other';in.xlsx"))
        .endsWith("there is no sheet \"Other\"; it has \"Notes\", \"Old\", \"New\"");
  }

  @Test
  void keepsToRangesAndStatedColumns() throws IOException {
    SampleBooks.write(
        book(),
        book ->
            fill(
                book.newWorksheet("S"),
                "x|x|x",
                "x|Item|Unit count",
                "x|a|1",
                "x|b|2",
                "x|Total|3"));

    assertThat(read("'S'!B2:C4,HEADER;in.xlsx", FIELDS)).containsExactly("a\t1", "b\t2");
    assertThat(read("'S'!A3:C3;in.xlsx", "/FIELD=(n, SDEF='=C') /FIELD=(i, SDEF='Item=B')"))
        .containsExactly("1\ta");
    assertThat(read("in.xlsx", "/INSKIP=2 /INSKIP_LAST=1 /FIELD=(n, SDEF='Unit count')"))
        .containsExactly("2");
    assertThat(failure("'S'!B2:B4;in.xlsx")).contains("field qty lies outside the range");
  }

  @Test
  void refusesAHeaderThatHasLostAColumn() throws IOException {
    SampleBooks.write(book(), book -> fill(book.newWorksheet("S"), "qty|other", "1|x"));

    assertThat(failure("in.xlsx")).startsWith("in.xlsx:1: the header lacks name").endsWith("SDEF");
  }

  @Test
  void aMergedValueStandsInEachOfItsRows() throws IOException {
    SampleBooks.write(
        book(),
        book -> {
          Worksheet sheet =
              fill(book.newWorksheet("S"), "name|qty|Sales", "||Q1", "a|1", "|2", "|3");
          sheet.range(0, 0, 1, 0).merge();
          sheet.range(2, 0, 3, 0).merge();
        });

    assertThat(read("in.xlsx", FIELDS)).containsExactly("a\t1", "a\t2", "\t3");
  }

  @Test
  void readsMoreSharedTextThanItKeepsInMemory() throws IOException {
    List<String> texts =
        IntStream.range(0, 900)
            .mapToObj(i -> new BigInteger(1000, new Random(i)).toString(36).repeat(120))
            .toList();
    SampleBooks.write(book(), book -> fill(book.newWorksheet("S"), texts.toArray(String[]::new)));

    assertThat(read("'S';in.xlsx", "/FIELD=(v)").equals(texts)).isTrue();
  }

  @Test
  void readsABinaryBookWhateverItsName() throws IOException {
    try (InputStream sample = getClass().getResourceAsStream("people.xls")) {
      Files.copy(requireNonNull(sample), book());
    }

    assertThat(
            read(
                "in.xlsx",
                "/FIELD=(team) /FIELD=(name) /FIELD=(zip) /FIELD=(born) /FIELD=(pay) /FIELD=(active)"))
        .containsExactly(
            "Red\tZOË\t00420\t1990-03-09\t0.3\ttrue", "Red\tBo\t10001\t2001-12-25\t-7\tfalse");
    assertThat(new Jobs(folder).failure(script("in.xlsx", "/FIELD=(ratio)")))
        .contains("cell G5 holds the error #DIV/0!");
  }

  @Test
  void saysWhatElseAFileIs() throws IOException {
    Files.writeString(book(), "name,qty\n");
    assertThat(failure("in.xlsx")).contains("/PROCESS=CSV");
    Files.writeString(book(), "<html><table>");
    assertThat(failure("in.xlsx")).contains("HTML");
    try (var container = new POIFSFileSystem();
        OutputStream out = Files.newOutputStream(book())) {
      container.createDocument(new ByteArrayInputStream(new byte[16]), "EncryptedPackage");
      container.writeFilesystem(out);
    }
    assertThat(failure("in.xlsx")).contains("encrypted");
  }

  @Test
  void refusesABookThatIsCutShortOrExpandsEnormously() throws IOException {
    SampleBooks.ofMarkup(book(), "", "0", " ".repeat(20 << 20));
    assertThat(failure("in.xlsx")).contains("would expand to 20 MiB");
    Files.write(book(), Arrays.copyOf(Files.readAllBytes(book()), 500));
    assertThat(failure("in.xlsx")).contains("cut short");
  }

  private Path book() {
    return folder.resolve("in.xlsx");
  }

  private List<String> read(String address, String fields) {
    return new Jobs(folder).run(script(address, fields));
  }

  private String failure(String address) {
    return new Jobs(folder).failure(script(address, FIELDS));
  }

  private static String script(String address, String fields) {
    return "/INFILE=\""
        + address
        + "\" /FIELD_PREDICATE=(SEPARATOR='\\t', POSITION=1) "
        + fields
        + " /REPORT";
  }
}
