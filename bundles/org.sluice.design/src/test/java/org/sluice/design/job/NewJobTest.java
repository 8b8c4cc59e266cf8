package org.sluice.design.job;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.sluice.design.job.Drafts.JOB;
import static org.sluice.design.job.Drafts.PEOPLE;
import static org.sluice.design.job.Drafts.checked;
import static org.sluice.design.job.Drafts.targets;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.sluice.engine.plan.Action;
import org.sluice.engine.plan.Change;
import org.sluice.engine.plan.DataType;
import org.sluice.lang.catalog.ProcessKind;
import org.sluice.lang.catalog.StatementKind;

/** The scripts that come of an empty draft. */
class NewJobTest {
  @Test
  void aTableIsSortedAndMasked() {
    JobDraft draft =
        JobDraft.empty(JOB)
            .withComment("Masks the cards.")
            .addSource("NIGHTLY.PATIENT;DSN=qa;", ProcessKind.ODBC)
            .source(0)
            .withLayout(
                """
                /PROCESS=ODBC
                /FIELD=(ID, TYPE=ASCII, POSITION=1, SEPARATOR="\\t", EXT_FIELD="ID")
                /FIELD=(AGE, TYPE=ASCII, POSITION=2, SEPARATOR="\\t", EXT_FIELD="AGE")
                /FIELD=(CARD, TYPE=NUMERIC, POSITION=3, SEPARATOR="\\t", EXT_FIELD="CARD") # text?
                """)
            .addTarget("Protected.dat", ProcessKind.RECORD)
            .action()
            .withKeys(List.of(SortKey.ascending("ID")));
    draft = draft.target(0).fields().remove(List.of(1));
    var rule = new FieldRule(card -> "replace_chars(" + card + ", \"*\", 1, 12)", true);
    assertThat(checked(draft.target(0).fields().apply(List.of(1), rule)))
        .isEqualTo(
            """
            # Masks the cards.

            /INFILE="NIGHTLY.PATIENT;DSN=qa;"
                /ALIAS=NIGHTLY_PATIENT
                /PROCESS=ODBC
                /FIELD=(ID, TYPE=ASCII, POSITION=1, SEPARATOR="\\t", EXT_FIELD="ID")
                /FIELD=(AGE, TYPE=ASCII, POSITION=2, SEPARATOR="\\t", EXT_FIELD="AGE")
                /FIELD=(CARD, TYPE=NUMERIC, POSITION=3, SEPARATOR="\\t", EXT_FIELD="CARD") # text?

            /SORT
                /KEY=(ID, TYPE=ASCII)

            /OUTFILE=Protected.dat
                /PROCESS=RECORD
                /FIELD=(ID, TYPE=ASCII, POSITION=1, SEPARATOR="\\t", EXT_FIELD="ID")
                /FIELD=(MASK_CARD=replace_chars(CARD, "*", 1, 12), TYPE=ASCII, POSITION=2, SEPARATOR="\\t", EXT_FIELD="CARD")
            """);
  }

  @Test
  void twoSourcesAreJoinedIntoATable() {
    var join =
        new Join(
            Join.Kind.LEFT_OUTER, false, "people", "BILLS", List.of(new Join.Match("ID", "ID")));
    JobDraft draft =
        Drafts.of(PEOPLE)
            .addSource(JOB.resolveSibling("in/bills.csv").toString(), ProcessKind.CSV)
            .source(1)
            .withLayout("/FIELD=(ID, WHOLE)")
            .action()
            .withJoin(join)
            .addTarget("owed;DSN=shop;", ProcessKind.ODBC)
            .target(0)
            .withMode(Change.Mode.UPDATE, List.of("NAME"));
    assertThat(draft.action().join()).contains(join);
    assertThat(checked(draft.source(0).withAlias("P")))
        .endsWith(
            """
            /INFILE=in/bills.csv
                /ALIAS=BILLS
                /PROCESS=CSV
                /FIELD=(ID, WHOLE)

            /JOIN LEFT_OUTER P BILLS WHERE P.ID EQ BILLS.ID

            /OUTFILE="owed;DSN=shop;"
                /PROCESS=ODBC
                /UPDATE=(NAME)
                /FIELD=(P.ID, TYPE=WHOLE_NUMBER, EXT_FIELD="people_ID")
                /FIELD=(NAME, TYPE=ASCII, EXT_FIELD="Full name")
                /FIELD=(BORN, TYPE=ISO_DATE)
                /FIELD=(ID, TYPE=WHOLE_NUMBER)
            """);
  }

  @Test
  void recordsAreGenerated() {
    JobDraft draft =
        JobDraft.empty(JOB)
            .addGenerated(50)
            .source(0)
            .fields()
            .add(
                List.of(
                    FieldDefinition.of("ID", FieldValue.of("ROWID=\"1,1\"")),
                    FieldDefinition.of("CODE", FieldValue.RANDOM)
                        .withType(DataType.DIGIT)
                        .withSize("4"),
                    FieldDefinition.of("WHO", FieldValue.of("fake(\"name\")"))))
            .withSeed("a b")
            .action()
            .asReport()
            .addTarget("out.json", Formats.guess("out.json"));
    assertThat(checked(draft.source(0).fields().move(List.of(2), 1)))
        .isEqualTo(
            """
            /SEED="a b"

            /INFILE=random_file_placeholder
                /PROCESS=RANDOM
                /INCOLLECT=50
                /FIELD=(ID, ROWID="1,1")
                /FIELD=(WHO=fake("name"))
                /FIELD=(CODE, TYPE=DIGIT, SIZE=4, RANDOM)

            /REPORT

            /OUTFILE=out.json
                /PROCESS=JSON
                /FIELD=(ID, TYPE=WHOLE_NUMBER)
                /FIELD=(CODE, TYPE=DIGIT)
                /FIELD=(WHO, TYPE=ASCII)
            """);
  }

  @Test
  void eachStatementOfATargetGoesWhereAReaderLooksForIt() {
    var total = new Aggregate(StatementKind.COUNT, "PEOPLE", "", "BORN", "", false);
    JobDraft draft =
        Drafts.of(PEOPLE)
            .addTarget("out.txt", ProcessKind.FIXED)
            .action()
            .withDuplicates(Action.Duplicates.KEEP_FIRST)
            .action()
            .withKeys(List.of(new SortKey("BORN", true, false)));
    draft = draft.target(0).withAggregates(List.of(total));
    draft = draft.target(0).withFilters(List.of(new RowFilter(false, "isempty(NAME)")));
    draft = draft.target(0).withFooter("100% \"done\"");
    draft = draft.target(0).withHeader("$ born");
    draft = draft.target(0).withSetting(StatementKind.OUTSKIP, "2");
    draft = draft.target(0).withMode(Change.Mode.APPEND, List.of());
    assertThat(checked(draft))
        .endsWith(
            """
            /SORT
                /KEY=(BORN, DESCENDING, TYPE=ISO_DATE)
                /NODUPLICATES

            /OUTFILE=out.txt
                /PROCESS=FIXED
                /OUTSKIP=2
                /APPEND
                /HEADREC="\\$ born\\n"
                /FOOTREC="100% \\"done\\"\\n"
                /OMIT WHERE isempty(NAME)
                /FIELD=(ID, TYPE=WHOLE_NUMBER, POSITION=1, SIZE=15)
                /FIELD=(NAME, TYPE=ASCII, POSITION=16, SIZE=30)
                /FIELD=(BORN, TYPE=ISO_DATE, POSITION=46, SIZE=10)
                /FIELD=(PEOPLE, POSITION=56, SIZE=30)
                /COUNT PEOPLE BREAK BORN
            """);
    assertThat(draft.target(0).aggregates()).containsExactly(total);
    assertThat(draft.target(0).withAggregates(List.of()).text()).doesNotContain("PEOPLE");
  }

  @Test
  void columnsKeepTheirNamesFromFormatToFormat() {
    JobDraft draft =
        Drafts.of(PEOPLE.replace("Full name", "No. $1")).addTarget("out", ProcessKind.RECORD);
    draft = draft.target(0).fields().copyOnly(List.of("ID", "NAME"));
    draft = draft.target(0).fields().apply(List.of(0, 1), Drafts.STARS);
    draft = draft.target(0).withFormat(ProcessKind.JSON);
    assertThat(targets(draft))
        .endsWith(
            """
                /FIELD=(MASK_ID=replace_chars(ID), TYPE=ASCII, JDEF="ID")
                /FIELD=(MASK_NAME=replace_chars(NAME), TYPE=ASCII, JDEF="No\\\\. \\$1")
            """);
    assertThat(draft.target(0).withFormat(ProcessKind.CSV).target(0).fields().list())
        .extracting(DraftField::column)
        .containsExactly("ID", "No. $1");
    assertThat(draft.target(0).withFormat(ProcessKind.XML).target(0).fields().list())
        .extracting(DraftField::column)
        .containsExactly("ID", "NAME");
  }

  @Test
  void aTargetThatOnlyCopiesFollowsItsSource() {
    JobDraft before =
        Drafts.of(PEOPLE).addTarget("all", ProcessKind.CSV).addTarget("few", ProcessKind.CSV);
    before = before.target(1).fields().copyOnly(List.of("ID"));
    JobDraft after = before.source(0).withLayout("/FIELD=(ID)\n/FIELD=(MAIL)").following(before);
    assertThat(after.target(0).fields().list())
        .extracting(DraftField::name)
        .containsExactly("ID", "MAIL");
    assertThat(after.target(1).fields().list()).extracting(DraftField::name).containsExactly("ID");
  }

  @Test
  void aPasswordIsRefusedAndPathsAreRelative() {
    JobDraft draft = Drafts.of(PEOPLE);
    for (String address : List.of("t;DSN=d;PWD=x;", "t;mongodb://u:x@host/db")) {
      assertThatThrownBy(() -> draft.addTarget(address, Formats.guess(address)))
          .hasMessageStartingWith("A script holds no password");
    }
    String book = "'Q 1',HEADER;" + JOB.resolveSibling("../b.xlsx");
    assertThat(draft.addTarget(book, ProcessKind.XLSX).target(0).address())
        .isEqualTo("'Q 1',HEADER;../b.xlsx");
    String rejects = JOB.resolveSibling("bad #1.txt").toString();
    assertThat(draft.source(0).withSetting(StatementKind.REJECT, rejects).text())
        .contains("/REJECT=\"bad #1.txt\"");
  }
}
