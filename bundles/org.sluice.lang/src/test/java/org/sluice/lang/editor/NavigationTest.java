package org.sluice.lang.editor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.sluice.lang.Scripts.INPUT;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.sluice.engine.plan.Span;

class NavigationTest {
  private static final String LAYOUT = "/FIELD=(id, SEP=',')\n/FIELD=(ssn, PERSONAL)";

  @Test
  void hoverGivesAFieldsTypeAndOrigin() {
    Hover hover =
        Editor.onJob("/INFILE=in /SPEC=in.ddf /KEY=s^sn")
            .with("in.ddf", LAYOUT)
            .hover()
            .orElseThrow();

    assertThat(hover.title()).isEqualTo("ssn: ASCII, PERSONAL");
    assertThat(hover.text())
        .isEqualTo("Field 2 of the input, defined in in.ddf on line 2.\n/FIELD=(ssn, PERSONAL)");
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      textBlock =
          """
          /out^file=o => /OUTFILE=path
          /FIELD=(size, si^ze=2) => SIZE=n
          /FIELD=(si^ze, size=2) => size: ASCII
          /FIELD=(x, wh^ole) => WHOLE_NUMBER
          /OMIT WHERE a c^t b => CT
          /OMIT WHERE i^n.a => in: alias
          /FIELD=(x=tr^im(a)) => trim(
          """)
  void hoverExplainsAWordByItsPlace(String statement, String title) {
    assertThat(Editor.onJob(INPUT + statement).hover().orElseThrow().title()).startsWith(title);
  }

  @Test
  void aDeclarationMayBeInAFragment() {
    String job = "/INFILE=in /SPEC=%s /INREC /FIELD=(ssn) /KEY=%s";

    assertThat(Editor.onJob(job.formatted("in.ddf", "ssn^")).with("in.ddf", LAYOUT).declaration())
        .contains("in.ddf:2:9");
    assertThat(Editor.onJob(job.formatted("in^.ddf", "ssn")).with("in.ddf", LAYOUT).declaration())
        .contains("in.ddf:1:1");
  }

  @Test
  void referencesTellRedefinitionsApart() {
    Editor editor = Editor.onJob(INPUT + "/OUTFILE=o\n/FIELD=(n^=n + 1)\n/FIELD=(m=n)");

    assertThat(editor.references()).containsExactly("job.scl:3:9", "job.scl:4:11");
  }

  @Test
  void renameReachesEveryJobThatIncludesTheFragment() throws Exception {
    Editor editor =
        new Editor()
            .with("in.ddf", LAYOUT)
            .with(
                "jobs/other.scl",
                "/INFILE=x /SPEC=../in.ddf /OMIT WHERE x.ID /OUTFILE=o /FIELD=(id")
            .with("unrelated.scl", "/INFILE=x /SPEC=own.ddf /KEY=id")
            .with("own.ddf", "/FIELD=(id)")
            .open("job.scl", "/INFILE=in /SPEC=in.ddf /KEY=i^d # id");

    assertThat(editor.rename("key"))
        .isEqualTo(
            Map.of(
                "in.ddf", LAYOUT.replace("id", "key"),
                "job.scl", "/INFILE=in /SPEC=in.ddf /KEY=key # id",
                "jobs/other.scl",
                    "/INFILE=x /SPEC=../in.ddf /OMIT WHERE x.key /OUTFILE=o /FIELD=(key"));
  }

  @Test
  void renameWorksFromAFragment() throws Exception {
    Editor editor = new Editor().open("in.ddf", "/FIELD=(^id, SIZE=1) /FIELD=(x=id)");

    assertThat(editor.rename("k")).isEqualTo(Map.of("in.ddf", "/FIELD=(k, SIZE=1) /FIELD=(x=k)"));
    assertThat(editor.with("job.scl", "/INFILE=a /SPEC=in.ddf /KEY=id").rename("k"))
        .containsEntry("job.scl", "/INFILE=a /SPEC=in.ddf /KEY=k");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "/INFILE=l /FIELD=(@^) /INFILE=r /FIELD=(@)",
        "/INFILE=l /FIELD=(@^) /INREC /FIELD=(@) /KEY=@ /OUTFILE=o /FIELD=(@)",
        "/INFILE=l /FIELD=(@^) /CONDITION=(unused, TEST=(@ EQ 1))",
        "/INFILE=l /FIELD=(@^) /OUTFILE=o /FIELD=(x, SET=s [@]) /SUM t FROM @ BREAK @",
        "/INFILE=l /ALIAS=@ /FIELD=(k) /INFILE=r /FIELD=(k) /JOIN @ r WHERE @^.k EQ r.k",
        "/INFILE=l /FIELD=(k) /CONDITION=(@, TEST=(k)) /OMIT=(CONDITION=@^) /OMIT WHERE NOT @"
      })
  void renameChangesEveryUse(String script) throws Exception {
    assertThat(Editor.onJob(script.replace("@", "old")).rename("new-1"))
        .containsEntry("job.scl", script.replace("@", "new-1").replace("^", ""));
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      textBlock =
          """
          /INFILE=in /PROCESS=JSON /FIELD=(o^ld) => /FIELD=(given, JDEF="old")
          /INFILE=in /PROCESS=XML /FIELD=(o^ld) => /FIELD=(given, XDEF="old")
          /INFILE=in.xlsx /FIELD=(o^ld) => /FIELD=(given, SDEF="old")
          /INFILE="t;DSN=db;" /FIELD=(t.o^ld) => /FIELD=(t.given, EXT_FIELD="old")
          /INFILE="t;DSN=db;" /FIELD=(o^ld, ODEF="a") => /FIELD=(given, ODEF="a")
          /INFILE="c;DSN=db;" /PROCESS=MONGODB /FIELD=(o^ld) => /FIELD=(given, MDEF="old")
          /INFILE=in /FIELD=(o^ld) /OUTFILE="t;DSN=db;" /FIELD=(in.old) => /FIELD=(in.given, EXT_FIELD="old")
          /INFILE=in /FIELD=(o^ld) /OUTFILE="t;DSN=db;" => /FIELD=(given, EXT_FIELD="old") /OUTFILE="t;DSN=db;"
          /INFILE=in /FIELD=(o^ld) /OUTFILE=o /PROCESS=JSON /FIELD=(old) => /FIELD=(given)
          """)
  void aRenamedFieldKeepsItsPlaceInAStore(String script, String end) throws Exception {
    assertThat(Editor.onJob(script).rename("given").get("job.scl")).endsWith(end);
  }

  @Test
  void aRenamedCsvFieldStillFindsItsColumn() throws Exception {
    Editor editor = Editor.onJob("/INFILE=in /PROCESS=CSV /FIELD=(first_^name)");

    assertThat(editor.rename("given").get("job.scl")).endsWith("(given, CDEF=\"first_name\")");
    assertThat(editor.rename("FirstName").get("job.scl")).endsWith("(FirstName)");
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      textBlock =
          """
          /KEY=a^ => DAY => day is taken.
          /KEY=a^ => two words => A name starts with
          /KEY=a^ => sequencer => SEQUENCER is
          /KEY=i^n.a => other => in comes from a file's name
          /SO^RT => other => Put the cursor on
          """)
  void aRenameThatWouldBreakTheJobIsRefused(String statement, String name, String reason) {
    assertThatThrownBy(() -> Editor.onJob(INPUT + statement).rename(name))
        .isInstanceOf(RenameException.class)
        .hasMessageStartingWith(reason);
  }

  @Test
  void onlyANameThatIsSpeltOutIsARenameTarget() {
    assertThat(Editor.onJob(INPUT + "/KEY=in.d^ay").renameTarget().map(Span::length)).contains(3);
    assertThat(Editor.onJob(INPUT + "/KEY=i^n.day").renameTarget()).isEmpty();
  }

  @Test
  void jobsAreFoundBelowAFolderButNotInHiddenOnes(@TempDir Path folder) throws IOException {
    for (String name : List.of("a.scl", "sub/b.FCL", "sub/c.ddf", ".git/d.scl")) {
      Files.createDirectories(folder.resolve(name).getParent());
      Files.createFile(folder.resolve(name));
    }

    assertThat(Workspace.jobsUnder(folder))
        .containsExactly(folder.resolve("a.scl"), folder.resolve("sub/b.FCL"));
  }
}
