package org.sluice.design.job;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.sluice.design.job.Drafts.PEOPLE;
import static org.sluice.design.job.Drafts.STARS;
import static org.sluice.design.job.Drafts.checked;
import static org.sluice.design.job.Drafts.targets;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.sluice.engine.plan.DataType;
import org.sluice.lang.catalog.ProcessKind;
import org.sluice.lang.edit.UnwritableException;

class DraftFieldsTest {
  private static final String TARGET =
      """
      /OUTFILE=out
        /FIELD=(ID, POS=1, SEP="|")
        # As on the passport.
        /field = (NAME,POS=2,SEP="|") # not the nickname
        /FIELD=(BORN, ISO_DATE, POS=3, SEP="|")
      """;

  private final DraftFields fields = Drafts.of(PEOPLE + TARGET).target(0).fields();

  @Test
  void aFieldMovesWithItsComments() {
    assertThat(targets(fields.move(List.of(1), 0)))
        .isEqualTo(
            """
            /OUTFILE=out
              # As on the passport.
              /field = (NAME,POS=1,SEP="|") # not the nickname
              /FIELD=(ID, POS=2, SEP="|")
              /FIELD=(BORN, ISO_DATE, POS=3, SEP="|")
            """);
  }

  @Test
  void anyMoveGivesTheOrderThatWasAskedFor() {
    var random = new Random(1);
    DraftFields wide = wide(9).target(0).fields();
    var expected = new ArrayList<>(names(wide));
    for (int round = 0; round < 50; round++) {
      List<Integer> moved = random.ints(3, 0, 9).distinct().sorted().boxed().toList();
      int before = random.nextInt(10);
      List<String> names = moved.stream().map(expected::get).toList();
      moved.forEach(index -> expected.set(index, ""));
      expected.addAll(before, names);
      expected.removeIf(String::isEmpty);
      wide = wide.in(wide.move(moved, before));
      assertThat(names(wide)).isEqualTo(expected);
      assertThat(wide.isTidy()).isTrue();
    }
  }

  @Test
  void aNewFieldLooksLikeTheOthers() {
    assertThat(targets(fields.copy(List.of("NAME"), 0)))
        .startsWith(
            "/OUTFILE=out\n  /FIELD=(NAME, TYPE=ASCII, POSITION=1, SEPARATOR=\"|\")\n  /FIELD=(ID, POS=2,");
  }

  @Test
  void gapsStayOnlyIfAskedForOrThereAlready() {
    assertThat(targets(fields.remove(List.of(0)))).contains("NAME,POS=1", "POS=2, SEP");
    DraftFields gapped = fields.in(fields.removeLeavingGaps(List.of(0)));
    assertThat(targets(gapped.remove(List.of(0)))).contains("POS=3");
    assertThat(targets(gapped.renumber())).isEqualTo(targets(fields.remove(List.of(0))));
  }

  @Test
  void fixedColumnsAreNumberedByTheirWidths() {
    String target =
        "/OUTFILE=out /FIELD=(ID, POS=1, SIZE=4) /FIELD=(NAME, POS=5) /FIELD=(BORN, POS=25, SIZE=10)";
    DraftFields fixed = Drafts.of(PEOPLE + target).target(0).fields();
    assertThat(targets(fixed.remove(List.of(0))))
        .isEqualTo("/OUTFILE=out /FIELD=(NAME, POS=1) /FIELD=(BORN, POS=21, SIZE=10)");
  }

  @Test
  void aTargetNeverLosesItsLastField() {
    assertThatThrownBy(() -> fields.remove(List.of(0, 1, 2)))
        .hasMessageStartingWith("Keep at least one field");
    TargetLayout emptied = new TargetLayout(fields, false).remove(List.of(0, 1, 2), true);
    assertThat(emptied.list()).isEmpty();
    assertThat(emptied.unused()).containsExactly("ID", "NAME", "BORN");
    assertThat(names(emptied.copy(List.of("BORN"), 0).fields())).containsExactly("BORN");
    JobDraft added = emptied.fields().add(List.of(FieldDefinition.of("ONE", FieldValue.of("1"))));
    assertThat(targets(emptied.with(added).draft()))
        .contains("/FIELD=(ONE=1, POSITION=1,")
        .doesNotContain("BORN");
  }

  @Test
  void aRuleReplacesTheOneBeforeItAndCanBeTakenOff() {
    DraftFields masked = fields.in(fields.apply(List.of(2), STARS));
    assertThat(targets(masked.draft()))
        .endsWith("/FIELD=(MASK_BORN=replace_chars(BORN), ASCII, POS=3, SEP=\"|\")\n");
    var lookup = new FieldRule(key -> "SET=\"t;DSN=d;\" [" + key + "] LOOKUP=\"a,b\"", false);
    DraftFields looked = masked.in(masked.apply(List.of(2), lookup));
    assertThat(targets(looked.draft()))
        .endsWith(
            "/FIELD=(MASK_BORN, ISO_DATE, POS=3, SEP=\"|\", SET=\"t;DSN=d;\" [BORN] LOOKUP=\"a,b\")\n");
    assertThat(targets(looked.unmask(List.of(2)))).isEqualTo(TARGET);
  }

  @Test
  void aRuleWrapsAComputedValueUnderItsName() {
    JobDraft draft = Drafts.of(PEOPLE + "/OUTFILE=out /FIELD=(NEXT=ID + 1, SIZE=8.2, MILL)");
    assertThat(targets(draft.target(0).fields().apply(List.of(0), STARS)))
        .isEqualTo("/OUTFILE=out /FIELD=(NEXT=replace_chars(ID + 1), TYPE=ASCII, SIZE=8)");
  }

  @Test
  void aPersonalFieldIsExposedUntilItIsMaskedRemovedOrKeptClear() {
    JobDraft draft =
        Drafts.of(PEOPLE + "/OUTFILE=out.csv\n    /PROCESS=CSV\n")
            .source(0)
            .fields()
            .markPersonal(List.of(0, 1, 2), true);
    assertThat(draft.exposed()).extracting(DraftField::name).containsExactly("ID", "NAME", "BORN");
    draft = draft.target(0).fields().apply(List.of(1), STARS);
    draft = draft.target(0).fields().remove(List.of(2));
    assertThat(draft.isComplete()).isFalse();
    assertThat(draft.text()).doesNotContain("CLEAR");
    draft = draft.target(0).fields().keepClear(List.of(0), true);
    assertThat(draft.isComplete()).isTrue();
    assertThat(checked(draft))
        .endsWith(
            """
                /FIELD=(ID, TYPE=WHOLE_NUMBER, POSITION=1, SEPARATOR=",", CLEAR)
                /FIELD=(MASK_NAME=replace_chars(NAME), TYPE=ASCII, POSITION=2, SEPARATOR=",", CDEF="Full name")
            """);
  }

  @Test
  void listingImpliedFieldsKeepsTheirHeadingsAndColumns() {
    DraftFields json = Drafts.of(PEOPLE + "/OUTFILE=out /PROCESS=JSON").target(0).fields();
    assertThat(json.in(json.remove(List.of(0))).list())
        .extracting(DraftField::column)
        .containsExactly("NAME", "BORN");
    String fixed = "/INFILE=in /FIELD=(A, POS=3, SIZE=2) /FIELD=(B, POS=9) /OUTFILE=out";
    assertThat(targets(Drafts.of(fixed).target(0).fields().apply(List.of(0), STARS)))
        .endsWith(
"""
    /FIELD=(MASK_A=replace_chars(A), TYPE=ASCII, POSITION=3, SIZE=2)
    /FIELD=(B, TYPE=ASCII, POSITION=9)
""");
  }

  @Test
  void aNewNameReachesTheUsesAndKeepsTheColumn() {
    DraftFields source = fields.draft().source(0).fields();
    JobDraft renamed =
        source.change(0, source.get(0).definition().withName("NUMBER").withType(DataType.ASCII));
    assertThat(checked(renamed))
        .contains("/FIELD=(NUMBER, TYPE=ASCII, CDEF=\"ID\")", "/FIELD=(NUMBER, POS=1");
    assertThatThrownBy(() -> source.change(0, source.get(0).definition().withName("BORN")))
        .hasMessageStartingWith("BORN is taken.");
  }

  @Test
  void aNewPositionMovesTheField() {
    FieldEdit.Outcome moved =
        new FieldEdit(fields, 2).outcome(fields.get(2).definition().withPosition("1"));
    assertThat(names(moved.fields())).containsExactly("BORN", "ID", "NAME");
    assertThat(moved.field().index()).isZero();
  }

  @Test
  void aConditionIsTakenApartAndPutTogether() {
    var choice =
        new Choice("NAME EQ \" THEN \"", "(IF ID GT 1 THEN 1 ELSE 2)", "IF ID EQ 0 THEN 3");
    DraftFields changed =
        fields.in(
            fields.change(
                0, fields.get(0).definition().withName("CODE").withValue(choice.toValue())));
    assertThat(changed.draft().problems()).isEmpty();
    assertThat(Choice.of(changed.get(0).value())).isEqualTo(choice);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "NAME, CLEAR",
        "NAME) /OUTFILE=x /FIELD=(ID",
        "NAME) # ",
        "IF ID THEN 1, CLEAR",
        "trim(NAME",
        "\"open",
        ""
      })
  void aValueIsNothingButAValue(String typed) {
    assertThatThrownBy(
            () -> fields.change(1, fields.get(1).definition().withValue(FieldValue.of(typed))))
        .isInstanceOf(UnwritableException.class);
  }

  @Test
  void aThousandFieldsTakeARuleInOneStep() {
    DraftFields wide = wide(1000).target(0).fields();
    JobDraft masked = wide.apply(IntStream.range(0, 1000).boxed().toList(), STARS);
    assertThat(targets(masked))
        .endsWith(
            "/FIELD=(MASK_F999=replace_chars(F999), TYPE=ASCII, POSITION=1000, SEPARATOR=\",\", CDEF=\"F999\")\n");
  }

  private static JobDraft wide(int count) {
    String layout =
        IntStream.range(0, count)
            .mapToObj(i -> "/FIELD=(F" + i + ")\n")
            .collect(Collectors.joining());
    return JobDraft.empty(Drafts.JOB)
        .addSource("in.csv", ProcessKind.CSV)
        .source(0)
        .withLayout(layout)
        .addTarget("out.csv", ProcessKind.CSV);
  }

  private static List<String> names(DraftFields layout) {
    return layout.list().stream().map(DraftField::name).toList();
  }
}
