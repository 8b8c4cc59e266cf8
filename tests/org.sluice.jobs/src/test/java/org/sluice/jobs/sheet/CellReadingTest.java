package org.sluice.jobs.sheet;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sluice.jobs.Jobs;

class CellReadingTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          General                           | 0.30000000000000004  | ASCII         | 0.3
          General                           | 12.0                 | ASCII         | 12
          General                           | 1.5E-7               | NUMERIC       | 0.00000015
          General                           | 4.111111111111111E15 | ASCII         | 4111111111111111
          General                           | 1.23456789012345E+19 | ASCII         | 12345678901234500000
          00000                             | 420                  | ASCII         | 00420
          00000                             | 420                  | NUMERIC       | 420
          00                                | 1234                 | ASCII         | 1234
          000\\-00\\-0000                   | 78051120             | ASCII         | 078-05-1120
          "ID-"0000                         | 7                    | ASCII         | ID-0007
          [<=9999999]###-####;(###) ###-####| 2125550100           | ASCII         | (212) 555-0100
          [<=9999999]###-####;(###) ###-####| 5550100              | ASCII         | 555-0100
          0 "days"                          | 3                    | ASCII         | 3
          [Red]#\\ ##0                      | 1234                 | ASCII         | 1234
          "$"#,##0.00                       | 1234.5               | ASCII         | 1234.50
          0.00                              | 3.14159              | NUMERIC       | 3.14159
          0.00%                             | 0.5                  | NUMERIC       | 0.5
          General                           | 1234.5               | CURRENCY      | $1,234.50
          [$-409]d-mmm-yy;@                 | 44264                | ASCII         | 2021-03-09
          m/d/yy                            | 44264.5              | ASCII         | 2021-03-09 12:00:00
          m/d/yy                            | 44264.5              | EUROPEAN_DATE | 09.03.2021
          m/d/yy                            | 59                   | ISO_DATE      | 1900-02-28
          m/d/yy h:mm                       | 44264.999999999      | ISO_TIMESTAMP | 2021-03-10 00:00:00
          h:mm AM/PM                        | 0.58690972222222     | ASCII         | 14:05:09
          mm:ss.0                           | 0.0000173611111      | ISO_TIME      | 00:00:01.500
          [h]:mm                            | 1.5                  | ASCII         | 36:00:00
          """)
  void readsANumberAsItsFormatMeansIt(String format, String stored, String type, String expected)
      throws IOException {
    SampleBooks.ofMarkup(
        folder.resolve("in.xlsx"), "", format, "<row><c s='1'><v>" + stored + "</v></c></row>");

    assertThat(new Jobs(folder).run(script("/FIELD=(v, " + type + ")"))).containsExactly(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          <c><f>1+1</f><v>2</v></c>                                                            | 2
          <c t="str"><f>A2</f><v>a_x0041__x005F_x0041_</v></c>                                 | aA_x0041_
          <c t="b"><v>1</v></c>                                                                | true
          <c t="d"><v>2021-03-09T14:05:09Z</v></c>                                             | 2021-03-09 14:05:09
          <c t="inlineStr"><is><r><rPr/><t>a </t></r><r><t>b</t></r><rPh><t>c</t></rPh></is></c> | a b
          """)
  void readsEachKindOfCell(String cell, String expected) throws IOException {
    SampleBooks.ofMarkup(folder.resolve("in.xlsx"), "", "0", "<row>" + cell + "</row>");

    assertThat(new Jobs(folder).run(script("/FIELD=(v)"))).containsExactly(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          <c><f>1+1</f><v/></c>       | has a formula without a stored result
          <c t="e"><v>#DIV/0!</v></c> | holds the error #DIV/0!
          <c><v>2021</v></c>          | holds a plain number, not a date
          <c><v>NaN</v></c>           | holds no finite number
          <c s="1"><v>60</v></c>      | holds 29 February 1900
          """)
  void aCellWithoutAValueIsABadRecord(String cell, String cause) throws IOException {
    SampleBooks.ofMarkup(folder.resolve("in.xlsx"), "", "d.m.yy", "<row r='7'>" + cell + "</row>");

    assertThat(new Jobs(folder).failure(script("/FIELD=(v, ISO_DATE)")))
        .startsWith("in.xlsx:7: field v: cell A7 " + cause);
  }

  @Test
  void anErrorCanStandForNull() throws IOException {
    SampleBooks.ofMarkup(folder.resolve("in.xlsx"), "", "0", "<row><c t='e'><v>#N/A</v></c></row>");

    assertThat(new Jobs(folder).run(script("/NULL_STR='#N/A' /FIELD=(v) /INCLUDE WHERE isnull(v)")))
        .containsExactly("");
  }

  @Test
  void countsDaysFrom1904IfTheBookDoes() throws IOException {
    SampleBooks.ofMarkup(
        folder.resolve("in.xlsx"),
        "<workbookPr date1904='true'/>",
        "d.m.yy",
        "<row><c s='1'><v>42802</v></c></row>");

    assertThat(new Jobs(folder).run(script("/FIELD=(v)"))).containsExactly("2021-03-09");
  }

  private static String script(String field) {
    return "/INFILE=\"'S';in.xlsx\" " + field + " /REPORT";
  }
}
