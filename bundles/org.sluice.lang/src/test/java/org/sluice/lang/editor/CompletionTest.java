package org.sluice.lang.editor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sluice.lang.Scripts.INPUT;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CompletionTest {
  private static final String TWO_INPUTS =
      """
      /INFILE=orders.txt /FIELD=(id, POS=1, SEP=",") /FIELD=(total, POS=2, SEP=",")
      /INFILE=p.txt /ALIAS=people /FIELD=(id, POS=1, SEP=",") /FIELD=(name, POS=2, SEP=",")
      """;

  @Test
  void statementsFitTheirSection() {
    assertThat(Editor.onJob("^").labels()).startsWith("/INFILE").doesNotContain("/FIELD");
    assertThat(Editor.onJob(INPUT + "/^").labels())
        .contains("/FIELD", "/ALIAS", "/SORT", "/OUTFILE")
        .doesNotContain("/KEY", "/APPEND");
    assertThat(Editor.onJob(INPUT + "/SORT ^").labels())
        .startsWith("/KEY")
        .doesNotContain("/FIELD");
    assertThat(Editor.onJob(INPUT + "/OUTFILE=o\n  out^").labels())
        .containsExactly("/OUTFILE", "/OUTSKIP", "/OUTCOLLECT");
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '`',
      textBlock =
          """
          /fie^ => /FIELD=(^)
          /fie^=(a) => /FIELD^=(a)
          /OMIT ^ => `/OMIT WHERE ^`
          /OMIT WHERE d^ => /OMIT WHERE day^
          /OMIT WHERE in.d^ => /OMIT WHERE in.day^
          /OMIT WHERE a ^ => /OMIT WHERE a EQ^
          /OMIT=(CONDITION=^) /CONDITION=(big, TEST=(a)) => /OMIT=(CONDITION=big^) /CONDITION=(big, TEST=(a))
          /PROCESS=c^ => /PROCESS=CSV^
          /FIELD=(^ => /FIELD=(a^
          /FIELD=(a, se^) => /FIELD=(a, SEPARATOR="^")
          /FIELD=(a, TYPE=cur^) => /FIELD=(a, TYPE=CURRENCY^)
          /FIELD=(x=replace_c^ /REPORT => /FIELD=(x=replace_chars(^) /REPORT
          /FIELD=(x, IF ^) => /FIELD=(x, IF a^)
          /FIELD=(x, IF a EQ b TH^) => /FIELD=(x, IF a EQ b THEN ^)
          /FIELD=(x=change_dt(day, 1, "mon^")) => /FIELD=(x=change_dt(day, 1, "month^"))
          /FIELD=(x, SET=a.set SELECT=PE^) => /FIELD=(x, SET=a.set SELECT=PERMUTE^)
          /FIELD=(x=change_dt(day, 1, mont^)) => /FIELD=(x=change_dt(day, 1, "month"^))
          /FIELD=(x=mask(a, "*", KEEP_L^)) => /FIELD=(x=mask(a, "*", "KEEP_LAST"^))
          /FIELD=(x=hash_sha2(a, ^)) => /FIELD=(x=hash_sha2(a, "env:^"))
          /FIELD=(x=pattern_variance(a, "1:PRESERVE", "2^")) => /FIELD=(x=pattern_variance(a, "1:PRESERVE", "2-4:DEFAULT^"))
          /FIELD=(x, SET^) => /FIELD=(x, SET="^")
          /FIELD=(x, SET=a.set DEF^) => /FIELD=(x, SET=a.set DEFAULT="^")
          /FIELD=(x, SET=a.set SELECT=RO^) => /FIELD=(x, SET=a.set SELECT=ROW[^])
          /SUM total ^ => `/SUM total FROM ^`
          /FIELD=(total) /SUM ^ => `/FIELD=(total) /SUM total ^`
          /FIELD=(tot^) /SUM total FROM n => /FIELD=(total^) /SUM total FROM n
          /HEADREC="%s", us^ => /HEADREC="%s", USER^
          """)
  void theBestProposalFitsItsPlace(String typed, String completed) {
    String start = INPUT + "/OUTFILE=o\n";
    assertThat(Editor.onJob(start + typed).completed()).isEqualToIgnoringCase(start + completed);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"# a ^", "/FIELD=(^)", "/FIELD=(x, POS=^)", "/FIELD=(x, SEP=\"^\")", "/ALIAS=^"})
  void nothingIsProposedWhereTheAuthorMustChoose(String typed) {
    assertThat(Editor.onJob(INPUT + typed).labels()).isEmpty();
  }

  @Test
  void attributesThatAreStatedAreLeftOut() {
    assertThat(Editor.onJob(INPUT + "/FIELD=(x, POS=1, ^, WHOLE)").labels())
        .contains("SIZE")
        .doesNotContain("POSITION", "TYPE", "NUMERIC", "DESCENDING");
  }

  @Test
  void aFieldSeesEarlierFieldsAndAFilterSeesAll() {
    String output =
        INPUT + "/OUTFILE=o /FIELD=(one=1) /FIELD=(a=%s) /OMIT WHERE %s\n/FIELD=(two=2)";

    assertThat(fields(Editor.onJob(output.formatted("^", "a"))))
        .containsExactly("one", "a", "b", "n", "day");
    assertThat(fields(Editor.onJob(output.formatted("a", "^")))).contains("two");
  }

  @Test
  void onlyInrecsFieldsAreOfferedAfterIt() {
    assertThat(fields(Editor.onJob(INPUT + "/INREC /FIELD=(b) /SORT /KEY=^"))).containsExactly("b");
  }

  @Test
  void fieldsComeFromIncludedFilesWithTheirTypes() {
    Editor editor =
        Editor.onJob("/INFILE=in /SPEC=in.ddf /SORT /KEY=(am^")
            .with("in.ddf", "/FIELD=(amount, NUMERIC)");

    assertThat(editor.proposals().getFirst())
        .extracting(Proposal::label, Proposal::detail)
        .containsExactly("amount", "NUMERIC");
  }

  @Test
  void aFragmentSeesTheFieldsOfAJobThatIncludesIt() {
    Editor editor = new Editor().with("job.scl", INPUT + "/OUTFILE=o /SPEC=out.ddf");

    assertThat(editor.open("out.ddf", "/FIELD=(da^)").labels()).startsWith("day");
  }

  @Test
  void pathsComeFromTheJobsFolder(@TempDir Path folder) throws IOException {
    Path data = Files.createDirectory(folder.resolve("data"));
    for (String name : List.of("sales.csv", "sales 2.csv", "sales.ddf")) {
      Files.createFile(data.resolve(name));
    }
    Function<String, List<String>> labels =
        typed -> new Editor().open(folder.resolve("job.scl").toString(), typed).labels();

    assertThat(labels.apply("/INFILE=^")).containsExactly("data/", "stdin");
    assertThat(labels.apply("/INFILE=data/sa^")).containsExactly("sales.csv");
    assertThat(labels.apply("/INFILE=\"data/sa^\"")).containsExactly("sales 2.csv", "sales.csv");
    assertThat(labels.apply("/SPEC=data\\^")).containsExactly("sales.ddf");
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      textBlock =
          """
          /SUM t FROM n ^ => BREAK WHERE RUNNING
          /COUNT t ^ => BREAK WHERE RUNNING
          /SUM t BREAK a RUNNING ^ => FROM WHERE
          /SUM t FROM n RUNNING BREAK a ^ => EQ NE GT GE LT LE CT NC AND OR WHERE
          /FIELD=(x, SET=a.set [a] DEFAULT="" ^) => SELECT SEARCH ORDER
          /FIELD=(x, SET="t;DSN=d;" SELECT=ALL ^) => DEFAULT SEARCH ORDER LOOKUP
          /FIELD=(x, SET=a.set [a] SEARCH=^) => EQ LT LE GT GE
          """)
  void onlyThePartsThatAreStillDueAreOffered(String typed, String labels) {
    assertThat(Editor.onJob(INPUT + "/OUTFILE=o\n" + typed).labels())
        .containsExactly(labels.split(" "));
  }

  @Test
  void aJoinIsOfferedItsOptionsThenItsSidesThenItsCondition() {
    assertThat(Editor.onJob(TWO_INPUTS + "/JOIN ^").labels())
        .startsWith("orders", "people", "INNER")
        .doesNotContain("ONLY", "WHERE");
    assertThat(Editor.onJob(TWO_INPUTS + "/JOIN LEFT_OUTER ^").labels())
        .containsExactly("orders", "people", "ONLY", "NOT_SORTED");
    assertThat(Editor.onJob(TWO_INPUTS + "/JOIN people ^").labels()).containsExactly("orders");
    assertThat(Editor.onJob(TWO_INPUTS + "/JOIN people orders ^").labels())
        .containsExactly("WHERE");
  }

  @Test
  void anAliasLeadsToItsFields() {
    String output = TWO_INPUTS + "/OUTFILE=o /FIELD=(";
    assertThat(Editor.onJob(output + "peo^)").completed()).isEqualTo(output + "people.^)");
    assertThat(Editor.onJob(output + "people.^)").labels())
        .containsExactly("people.id", "people.name");
  }

  @Test
  void setFilesComeFirst(@TempDir Path folder) throws IOException {
    for (String name : List.of("a.txt", "b.set", "job.scl")) {
      Files.createFile(folder.resolve(name));
    }
    Editor editor =
        new Editor().open(folder.resolve("job.scl").toString(), INPUT + "/FIELD=(x, SET=\"^\")");
    assertThat(editor.labels()).containsExactly("b.set", "a.txt");
  }

  private static List<String> fields(Editor editor) {
    return editor.proposals().stream()
        .filter(proposal -> proposal.kind() == Proposal.Kind.FIELD)
        .map(Proposal::label)
        .toList();
  }
}
