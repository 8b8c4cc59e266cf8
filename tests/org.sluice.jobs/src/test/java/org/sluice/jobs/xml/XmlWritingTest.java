package org.sluice.jobs.xml;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.sluice.jobs.Jobs;

class XmlWritingTest {
  private static final String FROM_CSV =
      "/INFILE=in.csv /PROCESS=CSV /FIELD=(id) /FIELD=(name) /REPORT\n";
  private static final String APPEND =
      FROM_CSV + "/OUTFILE=out.xml /PROCESS=XML /APPEND /FIELD=(id)";

  @TempDir Path folder;
  private Jobs jobs;

  @BeforeEach
  void writeInput() {
    jobs = new Jobs(folder).file("in.csv", "id,name\n1,a<b\n2,\n");
  }

  @Test
  void nestsAndOmitsWhatIsNull() {
    String fields =
        """
        /FIELD=(ns="urn:x", XDEF="/all@xmlns:x") /FIELD=(name, XDEF="/all/rows/p/x:who/name")
        /FIELD=(id, XDEF="/all/rows/p@id")""";

    assertThat(write(fields))
        .containsExactly(
            "<all xmlns:x=\"urn:x\">",
            "<rows>",
            "<p id=\"1\"><x:who><name>a&lt;b</name></x:who></p>",
            "<p id=\"2\"></p>",
            "</rows>",
            "</all>");
  }

  @Test
  void interleavesLayouts() {
    assertThat(
            write(
                "/FIELD=(id, XDEF='/r/a') /OUTFILE=stdout /PROCESS=XML /INCLUDE WHERE id EQ 1 /FIELD=(id, XDEF='/r/b[*]/c/d')"))
        .containsExactly("<r>", "<a>1</a>", "<b><c><d>1</d></c></b>", "<a>2</a>", "</r>");
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16", "ISO-8859-1"})
  void anyTextComesBackAsItWas(String charset) {
    String csv = "id,name\n\"\n a\r\n\",\"\n\tb ]]> \"\"&\n\"\nZoë 😀,\"\"\nc,\n";
    jobs.file("in.csv", csv);
    String fields = "/FIELD=(id, XDEF='@id') /FIELD=(name)";

    jobs.run(FROM_CSV + "/OUTFILE=out.xml.gz /PROCESS=XML /CHARSET=" + charset + " " + fields);
    jobs.run(
        "/INFILE=out.xml.gz /PROCESS=XML " + fields + " /REPORT /OUTFILE=back.csv /PROCESS=CSV");

    assertThat(jobs.read("back.csv")).isEqualTo(csv);
  }

  @Test
  void refusesWhatXmlCannotHold() {
    assertThat(jobs.failure(FROM_CSV + "/OUTFILE=o /PROCESS=XML /FIELD=(id, XDEF='my id')"))
        .contains("\"my id\" is not a name");
    assertThat(jobs.failure(FROM_CSV + "/OUTFILE=o /PROCESS=XML /FIELD=(id, XDEF='x:id')"))
        .contains("prefix x is not declared");
    assertThat(
            jobs.failure(
                FROM_CSV
                    + "/OUTFILE=o /PROCESS=XML /FIELD=(id, XDEF='/a/r/i') /FIELD=(name, XDEF='/b/r/n')"))
        .contains("same root");
    jobs.file("in.csv", "id,name\n1,a\u0001\n");
    assertThat(jobs.failure(FROM_CSV + "/OUTFILE=o /PROCESS=XML"))
        .isEqualTo("in.csv:2: field name: XML cannot hold the character U+0001");
    assertThat(folder.resolve("o")).doesNotExist();
  }

  @Test
  void appendsInsideTheRoot() {
    jobs.file("out.xml", "<!-- mine --><File a='1'/>\n<!-- end -->\n").run(APPEND);
    jobs.run(APPEND);

    String records = "<Record><id>1</id></Record><Record><id>2</id></Record>";
    assertThat(jobs.read("out.xml"))
        .isEqualToIgnoringNewLines(
            "<!-- mine --><File a='1'>" + records + records + "</File><!-- end -->");
    assertThat(folder.toFile().list()).containsExactlyInAnyOrder("in.csv", "out.xml");
  }

  @Test
  void appendsAtOnceLoseNothing() {
    Stream.generate(
            () ->
                CompletableFuture.runAsync(
                    () -> new Jobs(folder).run(APPEND), task -> new Thread(task).start()))
        .limit(4)
        .toList()
        .forEach(CompletableFuture::join);

    assertThat(jobs.read("out.xml").lines())
        .filteredOn(line -> line.startsWith("<Record>"))
        .hasSize(8);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "<Other></Other>",
        "<File><a></File>",
        "<?xml version='1.0' encoding='ISO-8859-1'?><File/>"
      })
  void leavesADocumentThatCannotTakeTheRecords(String earlier) {
    assertThat(jobs.file("out.xml", earlier).failure(APPEND)).startsWith("out.xml:");
    assertThat(jobs.read("out.xml")).isEqualTo(earlier);
  }

  private List<String> write(String fields) {
    return jobs.run(FROM_CSV + "/OUTFILE=stdout /PROCESS=XML " + fields).stream().skip(1).toList();
  }
}
