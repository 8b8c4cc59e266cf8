package org.sluice.jobs.sheet;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.sluice.jobs.sheet.SampleBooks.fill;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.zip.ZipFile;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sluice.jobs.Jobs;

/** What is written is read by another library. */
class SheetWritingTest {
  private static final String FROM_CSV =
      "/INFILE=in.csv /PROCESS=CSV /FIELD=(name) /FIELD=(qty, NUMERIC) /REPORT\n";

  @TempDir Path folder;
  private Jobs jobs;

  @BeforeEach
  void writeInput() {
    jobs = new Jobs(folder).file("in.csv", "name,qty\na,1\nb,2\n");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          ASCII         | 007                        | STRING 007
          ASCII         | =1+1                       | STRING =1+1
          ASCII         | ' Zoë <&> '                | 'STRING  Zoë <&> '
          NUMERIC       | -12.50                     | NUMBER -12.50
          NUMERIC       | 123456789012345            | NUMBER 123456789012345
          NUMERIC       | 1234567890123456           | STRING 1234567890123456
          CURRENCY      | $1,234.50                  | NUMBER 1234.50
          BOOLEAN       | true                       | BOOLEAN 1
          AMERICAN_DATE | 03/09/2021                 | NUMBER 44264
          ISO_DATE      | 1850-01-01                 | STRING 1850-01-01
          ISO_TIME      | 18:00:00                   | NUMBER 0.75
          ISO_TIMESTAMP | 2021-03-09 12:00:00        | NUMBER 44264.5
          ISO_TIMESTAMP | 2021-03-09 12:00:00.000001 | STRING 2021-03-09 12:00:00.000001
          ISO_TIMESTAMP | 2021-03-09 12:00:00+02:00  | STRING 2021-03-09 12:00:00+02:00
          """)
  void typesACellAndReadsItBack(String type, String value, String cell) throws IOException {
    String field = " /FIELD=(v, POSITION=1, SEPARATOR='|', " + type + ") /REPORT";
    jobs.file("in.txt", value + "\n").run("/INFILE=in.txt" + field + " /OUTFILE=out.xlsx");

    assertThat(rows("Sheet1")).containsExactly("A1 STRING v", "A2 " + cell);
    assertThat(jobs.run("/INFILE=out.xlsx" + field)).containsExactly(value);
  }

  @Test
  void aCopyFromABookKeepsItsTypeAndItsCharacters() throws IOException {
    String csv = "name,qty\n\"a\r\n\u0001_x0041_\",1.50\n\"\",2\n,3\n";
    jobs.file("in.csv", csv).run(FROM_CSV + "/OUTFILE=first.xlsx.gz /PROCESS=XLSX");
    jobs.run(
        "/INFILE=first.xlsx.gz /PROCESS=XLSX /FIELD=(name) /FIELD=(qty) /REPORT /OUTFILE=out.xlsx /OUTFILE=back.csv /PROCESS=CSV");

    assertThat(jobs.read("back.csv")).isEqualTo(csv);
    assertThat(rows("Sheet1")).endsWith("B4 NUMBER 3");
  }

  @Test
  void placesSeveralSheets() throws IOException {
    jobs.run(
        FROM_CSV
            + """
            /OUTFILE="'R&D'!B2,HEADER;out.xlsx" /OUTCOLLECT=1 /FIELD=(qty, SDEF="How many=D") /FIELD=(name, SDEF="=B")
            /OUTFILE="'Bare';out.xlsx" /FIELD=(name)""");

    assertThat(rows("R&D"))
        .containsExactly("B2 STRING name, D2 STRING How many", "B3 STRING a, D3 NUMBER 1");
    assertThat(rows("Bare")).containsExactly("A1 STRING a", "A2 STRING b");
    try (var zip = new ZipFile(book().toFile())) {
      assertThat(zip.getInputStream(zip.getEntry("xl/worksheets/sheet1.xml")))
          .asString(UTF_8)
          .contains("ySplit=\"2\"", "state=\"frozen\"", "<col min=\"4\" max=\"4\" width=\"11\"");
    }
  }

  @Test
  void positionsCountFieldsUnlessTheyAreFixedColumns() throws IOException {
    jobs.run(
        FROM_CSV
            + """
   /OUTFILE="'Fields';out.xlsx" /FIELD=(name, POSITION=3) /FIELD=(qty, POSITION=1)
   /OUTFILE="'Fixed';out.xlsx" /FIELD=(name, POSITION=1, SIZE=8) /FIELD=(qty, POSITION=10)""");

    assertThat(rows("Fields")).startsWith("A1 NUMBER 1, C1 STRING a");
    assertThat(rows("Fixed")).startsWith("A1 STRING a, B1 NUMBER 1");
  }

  @Test
  void appendAddsRowsUnderTheirHeadingsAndKeepsOtherSheets() throws IOException {
    SampleBooks.write(
        book(),
        book -> {
          fill(book.newWorksheet("Notes"), "Mine");
          fill(book.newWorksheet("Stock"), "Title", "Qty|Name", "9|z").style(9, 0).bold().set();
        });
    jobs.run(
        FROM_CSV
            + "/OUTFILE=\"'stock',HEADER;out.xlsx\" /APPEND /OUTFILE=\"'New';out.xlsx\" /FIELD=(qty)");

    assertThat(rows("Notes")).containsExactly("A1 STRING Mine");
    assertThat(rows("Stock"))
        .endsWith(
            "A3 NUMBER 9, B3 STRING z", "A4 NUMBER 1, B4 STRING a", "A5 NUMBER 2, B5 STRING b");
    assertThat(rows("New")).containsExactly("A1 NUMBER 1", "A2 NUMBER 2");
    assertThat(jobs.notes()).anyMatch(note -> note.endsWith("other sheets kept: \"Notes\""));
    assertThat(jobs.failure(FROM_CSV + "/OUTFILE=out.xlsx /APPEND"))
        .contains("no header with name, qty");
  }

  @Test
  void replacingABookNamesTheSheetsThatGo() throws IOException {
    SampleBooks.write(book(), book -> fill(book.newWorksheet("Notes"), "Mine"));
    jobs.run(FROM_CSV + "/OUTFILE=out.xlsx");

    assertThat(jobs.notes())
        .anyMatch(note -> note.contains("dropped") && note.endsWith("\"Notes\""));
  }

  @Test
  void refusesWhatASheetCannotHold() {
    assertThat(jobs.failure(FROM_CSV + "/OUTFILE=\"'S'!A1048575,HEADER;out.xlsx\""))
        .contains("limit of 1,048,576 rows");
    assertThat(jobs.failure(FROM_CSV + "/OUTFILE=\"'S'!A1:B1;out.xlsx\""))
        .contains("where the range ends");
    assertThat(jobs.failure(FROM_CSV + "/OUTFILE=\"'a:b';out.xlsx\""))
        .contains("cannot name a sheet");
    jobs.file("in.csv", "name,qty\n" + "x".repeat(32_768) + ",1\n");
    assertThat(jobs.failure(FROM_CSV + "/OUTFILE=out.xlsx"))
        .startsWith("in.csv:2: field name")
        .contains("32,767");
    assertThat(folder.toFile().list()).containsExactly("in.csv");
  }

  private Path book() {
    return folder.resolve("out.xlsx");
  }

  private List<String> rows(String sheet) throws IOException {
    try (var book = new ReadableWorkbook(book().toFile())) {
      return book.findSheet(sheet).orElseThrow().read().stream()
          .map(
              row ->
                  row.stream()
                      .filter(Objects::nonNull)
                      .map(
                          cell ->
                              cell.getAddress() + " " + cell.getType() + " " + cell.getRawValue())
                      .collect(Collectors.joining(", ")))
          .toList();
    }
  }
}
