package org.sluice.design.job;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.sluice.design.job.Drafts.JOB;
import static org.sluice.design.job.Drafts.PEOPLE;
import static org.sluice.design.job.Drafts.STARS;
import static org.sluice.design.job.Drafts.targets;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.sluice.lang.catalog.ProcessKind;
import org.sluice.lang.catalog.StatementKind;
import org.sluice.lang.diagnostic.TextEdit;

/** Changes to scripts that people wrote in their own ways. */
class EditJobTest {
  private static final String LAYOUT =
      "# Shared.\n/FIELD=(A, SEP=\",\")\n# The second.\n/FIELD=(B, SEP=\",\") # b\n";
  private static final String SHARING =
      """
      /INFILE=in
      \t/SPEC=layout.ddf
      /OUTFILE=out
      \t/SPEC=layout.ddf
      """;

  @Test
  void aSharedLayoutIsCopiedOnlyIntoTheSectionThatChangesIt() {
    DraftFields fields = Drafts.of(SHARING, LAYOUT).target(0).fields();
    assertThat(fields.get(0).fragment()).isEqualTo(JOB.resolveSibling("layout.ddf"));
    assertThat(fields.apply(List.of(0), STARS).text())
        .isEqualTo(
            """
            /INFILE=in
            \t/SPEC=layout.ddf
            /OUTFILE=out
            \t/FIELD=(MASK_A=replace_chars(A), SEP=",")
            \t# The second.
            \t/FIELD=(B, SEP=",") # b
            """);
  }

  @Test
  void whatGoesBeforeOrAfterASharedLayoutLeavesItIncluded() {
    JobDraft draft = Drafts.of(SHARING, LAYOUT).target(0).fields().copy(List.of("A"), 2);
    assertThat(targets(draft.target(0).withSetting(StatementKind.OUTSKIP, "1")))
        .isEqualTo(
            "/OUTFILE=out\n\t/OUTSKIP=1\n\t/SPEC=layout.ddf\n\t/FIELD=(A, SEPARATOR=\",\")\n");
  }

  @Test
  void aNameThatASharedLayoutUsesIsNotChangedBehindItsBack() {
    DraftFields source = Drafts.of(SHARING, LAYOUT).source(0).fields();
    assertThatThrownBy(() -> source.change(0, source.get(0).definition().withName("C")))
        .hasMessageStartingWith("layout.ddf uses this name too.");
  }

  @Test
  void aLayoutIsIncludedInThePlaceOfTheOldOne() {
    JobDraft draft =
        Drafts.of(
            PEOPLE + "    /CHARSET=IBM037\n    /OMIT WHERE A EQ 1\n", "/PROCESS=RECORD\n" + LAYOUT);
    JobDraft including = draft.source(0).including(Path.of("layout.ddf"));
    assertThat(including.text())
        .isEqualTo("/INFILE=people.csv\n    /SPECIFICATION=layout.ddf\n    /OMIT WHERE A EQ 1\n");

    assertThat(including.source(0).withLayout("/PROCESS=CSV /FIELD=(A)").text())
        .isEqualTo(
            "/INFILE=people.csv\n    /PROCESS=CSV\n    /FIELD=(A)\n    /OMIT WHERE A EQ 1\n");
  }

  @Test
  void statementsThatShareALineStayOnIt() {
    JobDraft draft =
        Drafts.of(
            "/INFILE=in /FIELD=(A, SEP=\",\") /FIELD=(B) /SORT /KEY=A /KEY=B /OUTFILE=out # all");
    assertThat(draft.action().withKeys(List.of(new SortKey("B", true, false))).text())
        .endsWith(" /SORT /KEY=(B, DESCENDING) /OUTFILE=out # all");
    assertThat(draft.target(0).withSetting(StatementKind.OUTSKIP, "1").text())
        .endsWith(" /OUTFILE=out # all\n    /OUTSKIP=1\n");
  }

  @Test
  void aCommentInsideAStatementOutlivesItsNeighbour() {
    String field = "/FIELD=(ID, # the key\n  SIZE=4)";
    DraftFields fields = Drafts.of(PEOPLE + "/OUTFILE=out " + field).target(0).fields();
    assertThat(targets(fields.change(0, fields.get(0).definition().withSize(""))))
        .endsWith("/FIELD=(ID # the key\n  )");
  }

  @Test
  void aRemovedSectionLeavesWhatConcernsTheWholeJob() {
    JobDraft draft =
        Drafts.of(
            PEOPLE
                + "\n# The old.\n/OUTFILE=a\n/CONDITION=(OLD, TEST=(ID LT 9))\n/INCLUDE WHERE OLD\n\n/OUTFILE=b\n/OMIT WHERE OLD\n");
    assertThat(draft.target(0).remove().text())
        .isEqualTo(PEOPLE + "\n/CONDITION=(OLD, TEST=(ID LT 9))\n\n/OUTFILE=b\n/OMIT WHERE OLD\n");
  }

  @Test
  void aVariableStaysOneButANewDollarIsASign() {
    JobDraft draft = Drafts.of(PEOPLE + "/OUTFILE=$DIR/a.txt").withVariables(Map.of("DIR", "d"));
    JobDraft changed = draft.target(0).withAddress("$DIR/$b.txt");
    assertThat(changed.compilation().plan().orElseThrow().outputs().getFirst().path())
        .isEqualTo("d/$b.txt");
  }

  @Test
  void aSeparatorChangesWhereItIsStated() {
    String target = "/OUTFILE=out /FIELD_PREDICATE=(SEP=\",\") /FIELD=(ID) /FIELD=(NAME)";
    assertThat(targets(Drafts.of(PEOPLE + target).target(0).withSeparator("\t")))
        .isEqualTo(target.replace(",", "\\t"));
  }

  @Test
  void aMovedJobFindsItsFiles() {
    String job =
        """
        /SEED=file:%1$sk
        /INFILE=%1$sin/*.csv, "%1$sa b" /REJECT=%1$sbad /FIELD=(A)
        /OUTFILE="'S';%1$sb.xlsx" /FIELD=(B, SET="%1$sb.set") /FIELD=(C=pseudonym(A, "%1$sc.set", "file:%1$sk"))
        /FIELD=(D=pseudonym(A, "name")) /FIELD=(E=trim("file:k")) /FIELD=(F, SET="t;DSN=d;" LOOKUP="x")
        /OUTFILE=stdout /OUTFILE=$DIR/x /OUTFILE=/var/x
        """;
    assertThat(Drafts.of(job.formatted("")).movedTo(JOB.resolveSibling("jobs/job.scl")).text())
        .isEqualTo(job.formatted("../"));
  }

  @Test
  void theEditSinceAnEarlierDraftIsOfTheLinesThatDiffer() {
    JobDraft draft = Drafts.of(PEOPLE);
    JobDraft changed = draft.source(0).withFormat(ProcessKind.JSON);
    List<TextEdit> edits = changed.editsSince(draft);
    assertThat(edits).extracting(TextEdit::text).containsExactly("    /PROCESS=JSON\n");
    assertThat(TextEdit.apply(PEOPLE, edits)).isEqualTo(changed.text());
    assertThat(draft.editsSince(draft)).isEmpty();
  }

  @Test
  void anyHalfTypedScriptCanBeViewed() {
    String script =
        PEOPLE
            + "/INFILE=b /FIELD=(K, SET={a})\n/JOIN people b WHERE ID EQ b.K\n/OUTFILE=o /OMIT WHERE ID /SUM T FROM ID /FIELD=(T, IF ID THEN 1)";
    for (int end = 0; end <= script.length(); end++) {
      JobDraft draft = Drafts.of(script.substring(0, end));
      var seen =
          new ArrayList<Object>(List.of(draft.fields(), draft.exposed(), draft.action().join()));
      draft
          .sources()
          .forEach(each -> seen.add(List.of(each.alias(), each.address(), each.fields().list())));
      draft
          .targets()
          .forEach(each -> seen.add(List.of(each.filters(), each.aggregates(), each.separator())));
      assertThat(seen).hasSize(3 + script.substring(0, end).split("/INFIL|/OUTFIL", -1).length - 1);
    }
  }
}
