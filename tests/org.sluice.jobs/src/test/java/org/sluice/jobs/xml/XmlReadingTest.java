package org.sluice.jobs.xml;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.sluice.engine.plan.TextFormat;
import org.sluice.engine.read.Sample;
import org.sluice.engine.source.Sources;
import org.sluice.jobs.Jobs;
import org.sluice.stores.xml.XmlColumns;

class XmlReadingTest {
  private static final String ID_AND_NAME = "/FIELD=(id) /FIELD=(name)";

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "<File><Record><id>1</id><name>A&amp;B</name></Record><Record><id>2</id></Record></File>",
        "<x><p id='1' name='A&#38;B'/><p id='2'/></x>",
        "<row id='1' name='A&amp;B'/><row id='2'/>",
        "<row><id>1</id><name>A&amp;B</name></row>\n<row><id>2</id></row>",
        "<?xml version='1.0'?><x><p id='1' name='A&amp;B'/></x>\n<?xml version='1.0'?><x><p id='2'/></x>",
        "<x><p ID='1'><Name>A<!-- c -->&amp;<?pi?>B</Name></p><p ID='2'/></x>",
        "<x><p id='1' name='A&amp;B'/><p><id>2</id></p></x>",
        "<x xmlns='u' xmlns:n='v'><n:p><n:id>1</n:id><name><![CDATA[A&B]]></name></n:p><n:p><n:id>2</n:id><name xsi:nil='true'/></n:p></x>",
        "<x><head><name>Export</name></head><rows><p><id>1</id><name>A&amp;B</name></p><p><id>2</id></p></rows></x>",
        "<x>\r\n <p>\r\n  <id>\r\n   1\r\n  </id>\r\n  <name>\r\n   A&amp;B\r\n  </name>\r\n </p>\r\n <p><id>2</id></p>\r\n</x>\r\n",
        "<x><p><id>1</id><about><name>A&amp;B</name></about></p><p><id>2</id></p></x>",
        "<x><p><id>1</id><name>A<b>&amp;</b>B</name></p><p><id>2</id></p></x>",
        "<x><p><id>1</id><ID>9</ID><name>A&amp;B</name></p><p><ID>9</ID><id>2</id></p></x>",
        "\uFEFF<!DOCTYPE x SYSTEM 'missing.dtd'><x><p id='1' name='A&amp;B'/><p id='2'/></x>"
      })
  void findsTheRecordsWithoutPaths(String document) {
    assertThat(read(document, ID_AND_NAME)).containsExactly("1,A&B", "2,");
  }

  @Test
  void readsALoneRecordAndRecordsOfSeveralNames() {
    assertThat(read("<p><id>1</id><name>a</name></p>", ID_AND_NAME)).containsExactly("1,a");
    assertThat(read("<x><r1 id='1' name='a'/><r2 id='2' name='b'/><meta v='1'/></x>", ID_AND_NAME))
        .containsExactly("1,a", "2,b");
    assertThat(read("<x><a><p id='1'/></a><b><p id='2'/></b></x>", "/FIELD=(id, XDEF='/x/*/p@id')"))
        .containsExactly("1", "2");
    assertThat(read("<x><v>1</v><v>2</v></x>", "/FIELD=(v)")).containsExactly("1", "2");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "<File/>", "<File>\n</File>", "<x made='today'><rows/></x>"})
  void readsNothingFromADocumentWithoutRecords(String document) {
    assertThat(read(document, ID_AND_NAME)).isEmpty();
  }

  @Test
  void keepsEmptyTextApartFromNull() {
    assertThat(
            read(
                "<x><p><a/><n/><b> b </b></p><p/></x>",
                "/FIELD=(a) /FIELD=(n, NUMERIC) /FIELD=(b)"))
        .containsExactly("\"\",, b ", ",,");
  }

  @Test
  void givesEachRecordTheValuesAroundIt() {
    String orders =
        """
        <orders shop="S">
          <order id="1"><line>a</line><line>b</line><total>9</total></order>
          <order id="2"/>
          <order id="3"><line>c</line></order>
        </orders>""";
    String fields =
        """
        /FIELD=(shop, XDEF="/orders@shop") /FIELD=(id, XDEF="/orders/order@id")
        /FIELD=(line, XDEF="/orders/order/line%s") /FIELD=(total, XDEF="/orders/order/total")""";

    assertThat(read(orders, fields.formatted("[*]")))
        .containsExactly("S,1,a,9", "S,1,b,9", "S,2,,", "S,3,c,");
    assertThat(read(orders, fields.formatted("[2]"))).containsExactly("S,1,b,9", "S,2,,", "S,3,,");
    assertThat(failure(orders, fields.formatted("")))
        .startsWith("in.xml:2: field line: there is more than one line");
  }

  @Test
  void aHeaderIsNoRecordButLendsItsValues() {
    String rows = "<p id='1' name='a'/><p id='2' name='b'/>";

    assertThat(read("<x><h id='7' name='Export'/>" + rows + "</x>", ID_AND_NAME))
        .containsExactly("1,a", "2,b");
    assertThat(
            read(
                "<x><h by='me' on='day'/><all>" + rows + "</all></x>",
                "/FIELD=(by) /FIELD=(on) /FIELD=(id)"))
        .containsExactly("me,day,1", "me,day,2");
  }

  @Test
  void rejectsARecordWithItsMarkup() {
    var jobs =
        new Jobs(folder).file("in.xml", "<x><p><n>1</n></p>\n<p k='v'><n>R&amp;D</n></p></x>");

    assertThat(jobs.run(script("/REJECT=bad /FIELD=(n, NUMERIC) /INCLUDE WHERE n GT 0")))
        .containsExactly("n", "1");
    assertThat(jobs.read("bad")).isEqualToIgnoringNewLines("<p k=\"v\"><n>R&amp;D</n></p>");
  }

  @Test
  void saysWhichFieldNoRecordHas() {
    var jobs = new Jobs(folder).file("in.xml", "<x><p><id>1</id><nmae>a</nmae></p></x>");
    jobs.run(script(ID_AND_NAME));

    assertThat(jobs.notes())
        .anyMatch(note -> note.contains("no record has name") && note.contains("/x/p/nmae"));
    assertThat(jobs.failure(script("/FIELD=(a, XDEF='/y/p/id')")))
        .contains("none of the fields", "/x/p/id");
  }

  @Test
  void refusesToGuess() {
    assertThat(failure("<x><p><a id='1'/><b id='2'/></p><p/></x>", "/FIELD=(id)"))
        .contains("/x/p/a and /x/p/b");
    assertThat(
            failure(
                "<x><a><p id='1'/><p id='2'/></a><b><q id='3'/><q id='4'/></b></x>", "/FIELD=(id)"))
        .contains("/x/a/p and /x/b/q");
    assertThat(failure("<x><p id='1'><name><first>a</first></name></p></x>", ID_AND_NAME))
        .contains("<name> holds elements");
  }

  @Test
  void findsRecordsThatFollowALongPreamble() {
    String document =
        "<x><log>"
            + "<entry>text</entry>".repeat(50_000)
            + "</log>"
            + "<p id='1' name='a'/>".repeat(30_000)
            + "</x>";

    assertThat(read(document, ID_AND_NAME)).hasSize(30_000).containsOnly("1,a");
  }

  @Test
  void takesTheEncodingFromTheDeclarationTheMarkOrTheScript() throws IOException {
    var jobs = new Jobs(folder);
    String document = "<x><p name='Zoë'/></x>";
    Path file = folder.resolve("in.xml");

    Files.writeString(file, "<?xml version='1.0' encoding='windows-1252'?>" + document, ISO_8859_1);
    assertThat(jobs.run(script("/FIELD=(name)"))).endsWith("Zoë");
    Files.writeString(file, document, Charset.forName("x-UTF-16LE-BOM"));
    assertThat(jobs.run(script("/FIELD=(name)"))).endsWith("Zoë");
    Files.writeString(file, document, ISO_8859_1);
    assertThat(jobs.failure(script("/FIELD=(name)"))).contains("/CHARSET");
    assertThat(jobs.run(script("/CHARSET=latin1 /FIELD=(name)"))).endsWith("Zoë");
  }

  @Test
  void readsUtf8ThatDeclaresUtf16() {
    assertThat(
            read("<?xml version='1.0' encoding='utf-16'?><x><p name='Zoë'/></x>", "/FIELD=(name)"))
        .containsExactly("Zoë");
  }

  @Test
  void findsNamesThatADatabaseHasEscaped() {
    assertThat(read("<x><p><First_x0020_Name>a</First_x0020_Name></p></x>", "/FIELD=(first_name)"))
        .containsExactly("a");
  }

  @Test
  void tellsApartTheRecordsOfOneLine() {
    String start = "<?xml version='1.0'?>\n<x><p><id>1</id></p><p><id>2</id>";

    assertThat(failure(start + "<id>3</id></p></x>", "/FIELD=(id)"))
        .startsWith("in.xml:2: field id")
        .endsWith("(record 2 of the line)");
    assertThat(failure(start + "</q></x>", "/FIELD=(id)"))
        .startsWith("in.xml:2: not well-formed XML at column 3");
  }

  @Test
  void findsFieldsInAnyOrderAmongMoreNamesThanItRemembers() {
    var document = new StringBuilder("<x>");
    for (int i = 0; i < 1500; i++) {
      document.append(
          i % 3 == 0
              ? "<p><id>1</id><n" + i + "/><name>a</name></p>"
              : "<p><name>a</name><n" + i + "/><id>1</id></p>");
    }

    assertThat(read(document + "</x>", ID_AND_NAME)).hasSize(1500).containsOnly("1,a");
  }

  @Test
  void readsNoEntity() {
    new Jobs(folder).file("private.txt", "Canary");
    String document =
        "<!DOCTYPE x [<!ENTITY e SYSTEM '"
            + folder.resolve("private.txt").toUri()
            + "'>]>\n<x><p><id>&e;</id></p></x>";

    assertThat(failure(document, ID_AND_NAME))
        .startsWith("in.xml:2:")
        .contains("DTDs")
        .doesNotContain("Canary");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"Ann <Canary>", "Ann </Canary>", "Ann &Canary;", "<a Canary='' Canary=''>"})
  void quotesNoValueThatLooksLikeMarkup(String value) {
    assertThat(failure("<x><p><name>" + value + "</name></p></x>", ID_AND_NAME))
        .startsWith("in.xml:1: not well-formed XML at column")
        .doesNotContain("Canary");
  }

  @ParameterizedTest
  @ValueSource(strings = {"windows-1252", "Shift_JIS"})
  void refusesBytesThatTheDeclaredEncodingLacks(String encoding) throws IOException {
    String document = "<?xml version='1.0' encoding='" + encoding + "'?><x><p id='\u0081'/></x>";
    Files.writeString(folder.resolve("in.xml"), document, ISO_8859_1);

    assertThat(new Jobs(folder).failure(script("/FIELD=(id)")))
        .contains("not in the encoding that the document declares");
  }

  @Test
  void trustsAByteOrderMarkOverTheDeclaration() {
    String document = "\uFEFF<?xml version='1.0' encoding='ISO-8859-1'?><x><p id='Zoë'/></x>";
    assertThat(read(document, "/FIELD=(id)")).containsExactly("Zoë");
  }

  @Test
  void readsMoreEscapesThanTheParserWouldExpandEntities() {
    assertThat(read("<x><p><id>" + "&amp;&#65;".repeat(100_001) + "</id></p></x>", "/FIELD=(id)"))
        .containsExactly("&A".repeat(100_001));
  }

  @Test
  void namesTheLineOfAFaultAndEachLimit() {
    assertThat(failure("<x>\n<p><id>1</id></p>\n<p><id>2</p></x>", ID_AND_NAME))
        .startsWith("in.xml:3: not well-formed XML");
    assertThat(failure("<a>".repeat(300), ID_AND_NAME)).contains("nesting limit of 200");
    var jobs =
        new Jobs(folder)
            .memory(16 << 20)
            .file("in.xml", "<x><p><id>" + "9".repeat(5 << 20) + "</id></p></x>");
    assertThat(jobs.failure(script("/FIELD=(id)"))).contains("past the limit of 4 MiB");
  }

  @Test
  void suggestsThePathsOfTheRecords() {
    new Jobs(folder)
        .file(
            "in.xml",
            "<x><made>now</made><p id='1'><n><f>a</f></n><t>1</t><t>2</t></p><p id='2'/></x>");

    assertThat(
            XmlColumns.of(Sources.file("in.xml", folder), TextFormat.LINES, Sample.EVERYTHING)
                .paths())
        .containsExactly("/x/made", "/x/p@id", "/x/p/n/f", "/x/p/t[1]", "/x/p/t[2]");
  }

  private List<String> read(String document, String fields) {
    return new Jobs(folder).file("in.xml", document).run(script(fields)).stream().skip(1).toList();
  }

  private String failure(String document, String fields) {
    return new Jobs(folder).file("in.xml", document).failure(script(fields));
  }

  private static String script(String fields) {
    return "/INFILE=in.xml /PROCESS=XML " + fields + "\n/REPORT /OUTFILE=stdout /PROCESS=CSV";
  }
}
