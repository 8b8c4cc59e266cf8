package org.sluice.design.mapping;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.sluice.design.job.DraftField;
import org.sluice.design.job.JobDraft;
import org.sluice.design.job.RecordField;
import org.sluice.design.job.RowFilter;
import org.sluice.design.job.SortKey;
import org.sluice.flow.mapping.Mappings;
import org.sluice.flow.model.mapping.Element;
import org.sluice.flow.model.mapping.Mapping;
import org.sluice.flow.model.mapping.MappingFactory;
import org.sluice.flow.model.mapping.Row;
import org.sluice.flow.model.mapping.Stage;

class MappingEditsTest {
  private static final String INPUT =
      "/INFILE=in.csv /PROCESS=CSV /FIELD=(A, PERSONAL) /FIELD=(B, PERSONAL) /FIELD=(C)\n";

  private Mapping mapping = MappingFactory.eINSTANCE.createMapping();

  @Test
  void anotherSourceDoesNotInheritLeaveToBeClear() {
    MappingEdits edits = of("/REPORT\n/OUTFILE=o.csv /PROCESS=CSV /FIELD=(A, CLEAR)\n");

    JobDraft changed = edits.map(row("input 1/B"), row("output 1/A"));

    assertThat(changed.text()).contains("/FIELD=(A=B)");
    assertThat(changed.exposed()).hasSize(1);
  }

  @Test
  void aDropNeverTakesARuleAway() {
    MappingEdits edits = of("/REPORT\n/OUTFILE=o.csv /PROCESS=CSV /FIELD=(M=replace_chars(A))\n");

    assertThatThrownBy(() -> edits.map(row("input 1/C"), row("output 1/M")))
        .hasMessageStartingWith("M has a rule");
  }

  @Test
  void unmappingASourceReachesEveryOutput() {
    MappingEdits edits =
        of(
            "/REPORT\n/OUTFILE=o.csv /PROCESS=CSV\n/OUTFILE=p.csv /PROCESS=CSV /FIELD=(C) /FIELD=(T=trim(A))\n");

    JobDraft changed = delete(edits, "input 1/A");

    assertThat(changed.target(0).fields().list()).map(DraftField::name).containsExactly("B", "C");
    assertThat(changed.target(1).fields().list()).map(DraftField::name).containsExactly("C");
  }

  @Test
  void keysAndFiltersAreDeletedOneAtATime() {
    MappingEdits edits =
        of(
            "/SORT /KEY=C /KEY=A\n/OUTFILE=o.csv /OMIT WHERE C EQ 1 /OMIT WHERE C EQ 2 /FIELD=(C)\n");

    assertThat(delete(edits, "action 1/C").action().keys()).containsExactly(SortKey.ascending("A"));
    assertThat(delete(edits, "output 1/(note) #2").target(0).filters())
        .containsExactly(new RowFilter(false, "C EQ 1"));
  }

  @Test
  void anotherFilterKeepsFewerRecords() {
    MappingEdits edits = of("/REPORT\n/OUTFILE=o.csv /INCLUDE WHERE C EQ 1 OR C EQ 2 /FIELD=(C)\n");

    assertThat(edits.narrow((Stage) find("output 1"), "C GT 1").target(0).filters())
        .containsExactly(new RowFilter(true, "(C EQ 1 OR C EQ 2) AND (C GT 1)"));
  }

  @Test
  void aFieldReachesAnOutputOnlyThroughTheCommonRecord() {
    MappingEdits edits =
        of("/INREC\n/FIELD=(C)\n/REPORT\n/OUTFILE=o.csv /PROCESS=CSV /FIELD=(C)\n");

    assertThat(edits.canMap(row("input 1/A"), (Stage) find("output 1"))).isFalse();
    assertThat(edits.canMap(row("record 1/C"), (Stage) find("output 1"))).isTrue();
    assertThat(edits.map(row("input 1/A"), (Stage) find("record 1")).fields())
        .map(RecordField::name)
        .containsExactly("C", "A");
  }

  @Test
  void aJoinedFieldIsMappedFromItsOwnSide() {
    MappingEdits edits =
        of(
            "/INFILE=other.csv /PROCESS=CSV /FIELD=(C) /FIELD=(D)\n/JOIN in other WHERE in.C EQ other.C\n/OUTFILE=o.csv /PROCESS=CSV /FIELD=(D)\n");

    assertThat(edits.canMap(row("input 1/C"), (Stage) find("action 1"))).isFalse();
    assertThat(edits.map(row("input 1/C"), (Stage) find("output 1")).text())
        .contains("/FIELD=(in.C");
  }

  @Test
  void aFieldMovesDownPastTheOneThatItIsDroppedOn() {
    MappingEdits edits = of("/REPORT\n/OUTFILE=o.csv /PROCESS=CSV\n");

    assertThat(edits.move(row("output 1/A"), row("output 1/B")).target(0).fields().list())
        .map(DraftField::name)
        .containsExactly("B", "A", "C");
  }

  private MappingEdits of(String rest) {
    Path file = Path.of("job.scl").toAbsolutePath();
    mapping = new Mappings(_ -> INPUT + rest, Map.of()).of(file);
    return new MappingEdits(JobDraft.of(file, INPUT + rest));
  }

  private JobDraft delete(MappingEdits edits, String id) {
    return edits.deletion(find(id)).orElseThrow().get();
  }

  private Row row(String id) {
    return (Row) find(id);
  }

  private Element find(String id) {
    return requireNonNull(Mappings.elementsOf(mapping).get(id));
  }
}
