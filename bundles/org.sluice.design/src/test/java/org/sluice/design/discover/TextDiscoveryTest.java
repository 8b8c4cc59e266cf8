package org.sluice.design.discover;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.sluice.engine.plan.Address;
import org.sluice.engine.plan.DataType;
import org.sluice.engine.plan.Source;
import org.sluice.engine.preview.Table;

class TextDiscoveryTest {
  private final Folder folder;

  TextDiscoveryTest(@TempDir Path path) {
    folder = new Folder(path);
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '`',
      textBlock =
          """
          a.csv => id,name¶1,"Lee, A"¶2,Kim => CSV ID/NAME 1/Lee, A 2/Kim
          a.csv => sep=;¶Sales;;¶¶id;name;sum¶1;Lee;9,5¶2;Kim;1,5 => CSV ID/NAME/SUM 1/Lee/9,5 2/Kim/1,5
          a.csv => Sales, north, 2024¶id,a,b,c¶1,x,y,z¶2,x,y,z => CSV ID/A/B/C 1/x/y/z 2/x/y/z
          a.csv => Made by,Ann¶Day,2024-01-31¶¶id,name¶1,Lee¶2,Kim => CSV ID/NAME 1/Lee 2/Kim
          a.csv => id, name¶1, Lee¶2, Kim => CSV ID/NAME 1/Lee 2/Kim
          a.csv => 1,Lee¶2,Kim => CSV FIELD_1/FIELD_2 1/Lee 2/Kim
          a.csv => 1,,¶2,Kim,x¶3,Lee,y => CSV FIELD_1/FIELD_2/FIELD_3 1/null/null 2/Kim/x 3/Lee/y
          a.csv => land,2023,2024¶NO,5,6¶PE,7,8 => CSV LAND/_2023/_2024 NO/5/6 PE/7/8
          a.csv => ,a,b,¶0,x,y,¶1,x,y, => CSV FIELD_1/A/B 0/x/y 1/x/y
          a.csv => id,name¶1,Lee,¶2,Kim, => DELIMITED ID/NAME 1/Lee 2/Kim
          a.csv => id,a,b¶1,x¶2,x,y¶3,x => DELIMITED ID/A/B 1/x/null 2/x/y 3/x/null
          a.csv => sum¶9,50¶10,25 => CSV SUM 9,50 10,25
          a.csv => id,name¶1,'Lee, A'¶2,'Kim' => CSV ID/NAME 1/Lee, A 2/Kim
          a.csv => id,sum¶A,1¶B,2¶Total,3 => CSV ID/SUM A/1 B/2
          a.csv => id,name => CSV ID/NAME
          a.txt => id|say¶1|"Hi" she said¶2|no => CSV ID/SAY 1/"Hi" she said 2/no
          a.txt => a;1,5;2,5¶b;3,5;4,5 => DELIMITED FIELD_1/FIELD_2/FIELD_3 a/1,5/2,5 b/3,5/4,5
          a.txt => Stock||¶||¶1||a¶||¶2||b => CSV FIELD_1/FIELD_2/FIELD_3 1/null/a 2/null/b
          a.txt => Stock¶¶1|a¶2|b => DELIMITED FIELD_1/FIELD_2 1/a 2/b
          a.csv => Stock¶¶1,a¶2,b => CSV FIELD_1/FIELD_2 1/a 2/b
          a.txt => Name|City¶Ann|Oslo => CSV NAME/CITY Ann/Oslo
          a.txt => Ann|Oslo¶Bo|Lima => DELIMITED FIELD_1/FIELD_2 Ann/Oslo Bo/Lima
          a.txt => Ann Lee   12¶Bo Kimmer  7¶Cy       130 => FIXED FIELD_1 Ann Lee   12 Bo Kimmer  7 Cy       130
          a.txt => Staff list¶¶Name     Age¶-------  ---¶Lee, A    31¶Kim, B     7 => FIXED NAME/AGE Lee, A/31 Kim, B/7
          """)
  void findsTheRecords(String name, String content, String expected) {
    folder.write(name, content);
    Discovery found = discover(name);

    assertThat(found.layout().format() + " " + shown(found)).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '`',
      textBlock =
          """
          1 -20 0 => WHOLE_NUMBER => ``
          1 2.50 1.5e-3 => NUMERIC => ``
          9,50 1.234,00 => NUMERIC => ``
          $1,234.50 -$3 => CURRENCY => ``
          7 00420 => ASCII => ``
          4111111111111111 => ASCII => ``
          +4791234567 => ASCII => ``
          12E3 1 => ASCII => ``
          000-31-9609 123-45-6789 => ASCII => ``
          10.0.0.1 192.168.1.20 => ASCII => ``
          1,234 2,500 => ASCII => decimals or thousands
          1 2 x 4 => ASCII => line 4 is not a number
          1 N/A 3 => WHOLE_NUMBER => N/A is read as NULL
          12% 5% => ASCII => a unit
          2024-01-31 2024/2/1 => ISO_DATE => ``
          31.01.2024 01.02.2024 => EUROPEAN_DATE => ``
          1/31/2024 2/1/2024 => AMERICAN_DATE => ``
          01-Feb-2024 => ISO_DATE => ``
          01.02.2024 03.04.2024 => ASCII => the day or the month first
          31/01/24 01/02/24 => ASCII => two-digit years
          31/01/2024 30/01/2024 01/31/2024 => ASCII => line 4 is not a date
          2024-01-31T10:00:00Z => ISO_TIMESTAMP => ``
          10:25 9:00:01 => ISO_TIME => ``
          Åse Bo => UTF8 => ``
          """)
  void choosesAType(String values, DataType type, String note) {
    folder.write(
        "a.tsv",
        "id\tit\n"
            + Stream.of(values.split(" "))
                .map(value -> "1\t" + value + "\n")
                .collect(Collectors.joining()));
    Discovery found = discover("a.tsv");

    assertThat(found.layout().fields().get(1).type().dataType()).isEqualTo(type);
    assertThat(String.join("", found.notes())).contains(note).matches(note.isEmpty() ? "" : ".+");
  }

  @Test
  void aStatedOrderSettlesOnlyTheDatesThatAllowBoth() {
    folder.write("a.csv", "a,b¶01/02/2024,01/31/2024¶");
    var hints =
        new Hints(null, null, null, null, null, null, null, DayOrder.DAY_FIRST, null, false);
    Discovery found = Discovery.of(folder.source("a.csv"), hints);

    assertThat(types(found)).containsExactly(DataType.EUROPEAN_DATE, DataType.AMERICAN_DATE);
    assertThat(found.openDates()).containsExactly(new OpenDate(0, "01/02/2024"));
  }

  @Test
  void anotherColumnSettlesTheDecimalMark() {
    folder.write("open.csv", "id;sum¶1;1.234¶");
    folder.write("settled.csv", "rate;sum¶0,5;1.234¶");

    assertThat(types(discover("open.csv"))).containsExactly(DataType.WHOLE_NUMBER, DataType.ASCII);
    assertThat(run("settled.csv", "/FIELD=(X=SUM + RATE)")).containsExactly("1234.5");
  }

  @Test
  void aWordThatTextCouldMeanIsNotTakenForNull() {
    folder.write("a.csv", "land,n¶NA,1¶NO,NA¶PE,3¶");
    Discovery found = discover("a.csv");

    assertThat(found.layout().conventions().nullText()).isEmpty();
    assertThat(found.notes()).singleElement().asString().contains("N stays text: line 3 has NA");
  }

  @Test
  void aBlankAfterEachSeparatorIsNoPartOfAValue() {
    folder.write("a.txt", "1, Ann¶2, Bo¶");
    folder.write("a.csv", "1, Ann¶2, Bo¶");

    assertThat(discover("a.txt").values(1)).containsExactly("Ann", "Bo");
    assertThat(discover("a.csv").values(1)).containsExactly("Ann", "Bo");
  }

  @Test
  void numbersThatMayStandForDatesGetARemark() {
    folder.write("a.csv", "due date,sum¶45322,45322¶");

    assertThat(discover("a.csv").notes())
        .singleElement()
        .asString()
        .contains("DUE_DATE is read as numbers");
  }

  @Test
  void namesTellCodesAndCompactDatesFromNumbers() {
    folder.write("a.csv", "zip,birth date,order¶10001,19800131,19800131¶");

    assertThat(types(discover("a.csv")))
        .containsExactly(DataType.ASCII, DataType.ISO_DATE, DataType.WHOLE_NUMBER);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "a\"b",
        "it's",
        "$HOME",
        "${X}",
        "#1",
        "a\\n",
        "two\nlines",
        "“x”",
        " pad ",
        "/FIELD",
        "if",
        "名前",
        "?"
      })
  void anyHeadingComesBackUnchanged(String heading) {
    folder.write("a.csv", "id,\"" + heading.replace("\"", "\"\"") + "\"¶1,2¶3,4¶");
    DataSource source = folder.source("a.csv");
    SourceLayout layout = Discovery.of(source, Hints.NONE).layout();

    assertThat(((Source.Delimited) source.input(layout).stored().get(1).source()).heading())
        .isEqualTo(heading);
    assertThat(run("a.csv", "/FIELD=(X=" + layout.fields().get(1).name() + " + 1)"))
        .containsExactly("3", "5");
  }

  @Test
  void theLayoutSaysOnlyWhatIsNeeded() {
    folder.write(
        "a.csv",
        "Payments¶Branch;AMOUNT;Paid on¶00420;9,50;31.01.2024¶"
            .replace('¶', '\n')
            .replace("Branch", "Bränch")
            .getBytes(ISO_8859_1));

    assertThat(discover("a.csv").layout().text())
        .isEqualTo(
            """
            /PROCESS=CSV
            /CHARSET=windows-1252
            /DECIMAL_POINT=","
            /FIELD=(BRÄNCH, TYPE=ASCII, POSITION=1, SEPARATOR=";", CDEF="Bränch")
            /FIELD=(AMOUNT, TYPE=NUMERIC, POSITION=2, SEPARATOR=";")
            /FIELD=(PAID_ON, TYPE=EUROPEAN_DATE, POSITION=3, SEPARATOR=";", CDEF="Paid on")
            """);
  }

  @Test
  void aSampleSaysSoAndAllFindsWhatItMissed() {
    folder.write("a.csv", "code¶" + "12¶".repeat(20_000) + "007¶");
    Discovery sample = discover("a.csv");
    Discovery all =
        Discovery.of(
            folder.source("a.csv"),
            new Hints(null, null, null, null, null, null, null, null, null, true));

    assertThat(sample.extent()).isEqualTo("a sample, the first 10,000 records");
    assertThat(types(sample)).containsExactly(DataType.WHOLE_NUMBER);
    assertThat(all.extent()).isEqualTo("all 20,001 records");
    assertThat(types(all)).containsExactly(DataType.ASCII);
  }

  @Test
  void anEndlessPipeIsSampled() {
    var endless =
        new InputStream() {
          private final byte[] line = "1,Lee\n".getBytes(UTF_8);
          private int at;

          @Override
          public int read() {
            return line[at++ % line.length];
          }

          @Override
          public int read(byte[] buffer, int offset, int length) {
            for (int i = 0; i < length; i++) {
              buffer[offset + i] = (byte) read();
            }
            return length;
          }
        };
    Discovery found =
        Discovery.of(DataSource.of("stdin", folder.surroundings(), endless), Hints.NONE);

    assertThat(found.whole()).isFalse();
    assertThat(types(found)).containsExactly(DataType.WHOLE_NUMBER, DataType.ASCII);
  }

  @Test
  void badRecordsAreNamedAndGiveNoType() {
    folder.write("a.csv", "id,n¶" + "1,2¶".repeat(12) + "x,y,z¶");
    Discovery found = discover("a.csv");

    assertThat(types(found)).containsOnly(DataType.WHOLE_NUMBER);
    assertThat(found.notes())
        .singleElement()
        .asString()
        .startsWith("a.csv:14: the row has 3 fields");
  }

  @Test
  void whatIsNoTextIsRefusedWithItsCause() {
    folder.write("wide.csv", "id,name\n1,Lee\n".getBytes(UTF_16LE));
    folder.write("empty.csv", "¶¶");

    assertThatThrownBy(() -> discover("wide.csv")).hasMessageContaining("state its charset");
    assertThatThrownBy(() -> discover("empty.csv")).hasMessage("empty.csv: the file is empty");
  }

  @Test
  void theBlanksBetweenFixedColumnsGoToTheOneThatGrows() {
    folder.write("a.txt", "A1  Ann        12¶B2  Bo        130¶C3  Cyrus       7¶");

    assertThat(discover("a.txt").layout().fields())
        .extracting(field -> field.position() + "+" + field.size())
        .containsExactly("1+4", "5+7", "12+6");
  }

  private Discovery discover(String name) {
    return Discovery.of(folder.source(name), Hints.NONE);
  }

  private List<String> run(String name, String fields) {
    return folder.run(
        discover(name).layout().section(new Address.File(name))
            + "/REPORT /OUTFILE=stdout "
            + fields);
  }

  private static List<DataType> types(Discovery found) {
    return found.layout().fields().stream().map(field -> field.type().dataType()).toList();
  }

  /** The names and the rows, with a slash between cells and a blank between rows. */
  private static String shown(Discovery found) {
    Stream<Stream<String>> rows =
        found.rows().stream()
            .map(
                row ->
                    row.cells().stream()
                        .map(Table.Cell::value)
                        .map(value -> String.valueOf(value).strip()));
    return Stream.concat(Stream.of(found.layout().fields().stream().map(SourceField::name)), rows)
        .map(cells -> cells.collect(Collectors.joining("/")))
        .collect(Collectors.joining(" "));
  }
}
