package org.sluice.design.job;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sluice.engine.resource.Surroundings;
import org.sluice.lang.catalog.ProcessKind;
import org.sluice.stores.StoreCatalog;

class ColumnWidthsTest {
  private static final String SOURCE =
      "/INFILE=notes.csv /PROCESS=CSV /FIELD=(NOTE) /FIELD=(CODE) /FIELD=(TAG)\n/REPORT\n";
  private static final FieldRule HASH = new FieldRule(value -> "hash_sha2(" + value + ")", true);

  @TempDir Path folder;
  private JobDraft source;

  @BeforeEach
  void writeTheSource() throws IOException {
    String code = "c".repeat(36);
    Files.writeString(
        folder.resolve("notes.csv"),
        "NOTE,CODE,TAG\n"
            + ("short," + code + ",a\n").repeat(500)
            + "é".repeat(50)
            + ","
            + code
            + ",\n");
    source = JobDraft.of(folder.resolve("job.scl"), SOURCE);
  }

  @Test
  void aNewTargetHasRoomForTheSampleAndMoreWhereLengthsVary() {
    JobDraft added = source.addTarget("out.txt", ProcessKind.FIXED);
    assertThat(problems(added)).contains("field NOTE: cut to SIZE=30");

    JobDraft fitted = fit(source, added);
    assertThat(places(fitted)).containsExactly("1+80", "81+36", "117+30");
    assertThat(problems(fitted)).isEmpty();
  }

  @Test
  void soHasOneThatIsChangedToFixedColumns() {
    JobDraft csv = source.addTarget("out.txt", ProcessKind.CSV);
    assertThat(fit(source, csv)).isSameAs(csv);
    assertThat(places(fit(csv, csv.target(0).withFormat(ProcessKind.FIXED))))
        .containsExactly("1+80", "81+36", "117+30");
  }

  @Test
  void aRuleWidensOnlyItsOwnField() {
    JobDraft narrow = withTarget("(CODE, POSITION=1, SIZE=36)", "(NOTE, POSITION=37, SIZE=30)");
    assertThat(places(fit(narrow, narrow.target(0).fields().apply(List.of(0), HASH))))
        .containsExactly("1+64", "65+30");
  }

  @Test
  void aLayoutWithGapsStaysAndItsSampleSaysWhatIsCut() {
    JobDraft gapped = withTarget("(CODE, POSITION=1, SIZE=36)", "(TAG, POSITION=40, SIZE=1)");
    JobDraft hashed = fit(gapped, gapped.target(0).fields().apply(List.of(0), HASH));
    assertThat(places(hashed)).containsExactly("1+36", "40+1");
    assertThat(problems(hashed)).containsExactly("field MASK_CODE: cut to SIZE=36");
  }

  private JobDraft withTarget(String first, String second) {
    return source.withText(SOURCE + "/OUTFILE=out.txt\n/FIELD=" + first + "\n/FIELD=" + second);
  }

  private JobDraft fit(JobDraft earlier, JobDraft draft) {
    return ColumnWidths.fit(earlier, draft, surroundings(), () -> false);
  }

  private List<String> problems(JobDraft draft) {
    return DraftSample.of(draft, surroundings(), 1, () -> false).problems();
  }

  private Surroundings surroundings() {
    return Surroundings.of(folder, new StoreCatalog());
  }

  private static List<String> places(JobDraft draft) {
    return draft.target(0).fields().list().stream()
        .map(field -> field.definition().position() + "+" + field.definition().size())
        .toList();
  }
}
