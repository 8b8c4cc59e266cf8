package org.sluice.flow.diagram;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.sluice.flow.mapping.Mappings;
import org.sluice.flow.model.mapping.Mapping;
import org.sluice.flow.scene.Figure;
import org.sluice.flow.scene.Scene;
import org.sluice.flow.scene.Shape;
import org.sluice.flow.scene.Svg;
import org.sluice.flow.scene.Theme;
import org.sluice.lang.source.FileKind;
import org.sluice.lang.source.ScriptFiles;
import org.w3c.dom.Document;
import org.xml.sax.InputSource;

class MappingDiagramTest {
  private static final String SECRET = "hunter2";

  static List<Path> examples() throws IOException {
    return Examples.named(FileKind::isJob);
  }

  @ParameterizedTest
  @MethodSource("examples")
  void nothingOverlapsOrIsCutShortInAnExample(Path script) {
    Mapping mapping = new Mappings(ScriptFiles.DISK, Map.of()).of(script);
    Scene scene = MappingDiagram.of(mapping);

    assertThat(mapping.getStages())
        .flatMap(stage -> stage.getRows())
        .isNotEmpty()
        .allMatch(row -> row.getProblem().isEmpty());
    assertThat(Tidiness.faultsOf(scene)).isEmpty();
    assertThat(Svg.of(scene, Theme.LIGHT)).doesNotContain("…");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "/FIELD=(C, SET=\"s.set\" [A]) /FIELD=(D=C) /REPORT /OUTFILE=o /PROCESS=CSV",
        "/INREC /FIELD=(C=trim(A)) /FIELD=(D, SET=\"s.set\" [C]) /OMIT WHERE D EQ B /SORT /KEY=D",
        "/REPORT /OUTFILE=o /PROCESS=CSV /FIELD=(C=length(A)) /FIELD=(T) /SUM T FROM C RUNNING",
        "/REPORT /OUTFILE=o /PROCESS=CSV /FIELD=(C=trim(A)) /OUTFILE=p /PROCESS=CSV /FIELD=(C) /FIELD=(B)",
        "/REPORT /OUTFILE=o /FIELD=(C=\"x\") /OUTFILE=p /DATA=\"y\"",
        "/CHECK /KEY=B"
      })
  void nothingOverlapsWhereLinksGoBackOrAreMissing(String rest) {
    Scene scene = draw("/INFILE=in.csv /PROCESS=CSV /FIELD=(A) /FIELD=(B)\n" + rest, Map.of());

    assertThat(Svg.of(scene, Theme.LIGHT)).doesNotContain("error");
    assertThat(Tidiness.faultsOf(scene)).isEmpty();
  }

  @Test
  void theRowsOfAWideCopyAreLevel() {
    String fields =
        IntStream.range(0, 200).mapToObj("/FIELD=(F%d)\n"::formatted).collect(Collectors.joining());
    Scene scene =
        draw(
            "/INFILE=in.csv /PROCESS=CSV\n" + fields + "/REPORT /OUTFILE=out.csv /PROCESS=CSV",
            Map.of());

    assertThat(scene.all(Figure.Role.ARROW).flatMap(Figure::strokes))
        .hasSize(400)
        .allMatch(line -> line.trace().bounds().height() == 0);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "/INFILE=\"t;DSN=d;UID=u;PWD=hunter2;\" /PROCESS=ODBC /FIELD=(A) /QUERY=\"select 'hunter2'\"",
        "/INFILE=\"t;DSN=d;PWD=hunter2;\" /PROCESS=CSV /FIELD=(A)",
        "/INFILE=\"t;mongodb://u:hunter2@localhost/db\" /FIELD=(A)",
        "/INFILE=\"mongodb://u:hunter2@localhost/db\" /FIELD=(A)",
        "/SEED=hunter2 /INFILE=in /FIELD=(A, POS=1) /INREC /FIELD=(B=enc_aes256(A, \"hunter2\"))",
        "/INFILE=in /FIELD=(A, POS=1) /INREC /FIELD=(enc_aes265(A, \"hunter2\"))",
        "/INFILE=in /FIELD=(A, POS=1) /INREC /FIELD=(B=length(hash_sha2(A, \"hunter2\")) + 1)",
        "/INFILE=in /FIELD=(A, POS=1) /OMIT WHERE hash_sha2(A, 'hunter2') EQ '$VALUE'",
        "/INFILE=$VALUE /FIELD=(A, POS=1) /INREC /FIELD=(B, SET={$VALUE})",
        "/INFILE=in /FIELD=(A, POS=1) /INREC /FIELD=(B, SET=\"t;DSN=d;PWD=hunter2;\" [A] LOOKUP=\"k,v\")"
      })
  void noSecretIsDrawn(String script) {
    String svg = Svg.of(draw(script, Map.of("VALUE", SECRET)), Theme.LIGHT);

    assertThat(svg).contains("Input Data").doesNotContain(SECRET);
  }

  @Test
  void usersTextStaysText() throws Exception {
    Scene scene =
        draw(
            "/INFILE=\"<a href='x'>&\u0001\" /FIELD=(A, POS=1) /OMIT WHERE A EQ \"]]><script/>\ud800\"",
            Map.of());

    Document svg =
        DocumentBuilderFactory.newDefaultInstance()
            .newDocumentBuilder()
            .parse(new InputSource(new StringReader(Svg.of(scene, Theme.DARK))));

    assertThat(
            svg.getElementsByTagName("script").getLength()
                + svg.getElementsByTagName("a").getLength())
        .isZero();
    assertThat(svg.getDocumentElement().getTextContent())
        .contains("<a href='x'>&\uFFFD", "]]><script/>");
  }

  @Test
  void aLongNameIsCutShortButKeptInItsTip() {
    String name = "N".repeat(200);
    Scene scene = draw("/INFILE=in /FIELD=(" + name + ", POS=1)", Map.of());

    Figure row = scene.all(Figure.Role.ROW).findFirst().orElseThrow();
    assertThat(row.shapes())
        .anyMatch(shape -> shape instanceof Shape.Words words && words.text().endsWith("N…"));
    assertThat(row.description()).startsWith(name);
    assertThat(Tidiness.faultsOf(scene)).isEmpty();
  }

  private static Scene draw(String script, Map<String, String> variables) {
    return MappingDiagram.of(new Mappings(_ -> script, variables).of(Path.of("job.scl")));
  }
}
