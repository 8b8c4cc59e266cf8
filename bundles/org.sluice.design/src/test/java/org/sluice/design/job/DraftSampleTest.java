package org.sluice.design.job;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sluice.design.job.Drafts.PEOPLE;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sluice.engine.preview.Table;
import org.sluice.engine.resource.Surroundings;
import org.sluice.lang.catalog.ProcessKind;
import org.sluice.stores.StoreCatalog;

class DraftSampleTest {
  @TempDir Path folder;
  private JobDraft draft;

  @BeforeEach
  void writeTheSource() throws IOException {
    Files.writeString(folder.resolve("people.csv"), "ID,Full name,BORN\n2,Bo,\n1,Ada,1990-01-02\n");
    draft = JobDraft.of(folder.resolve("job.scl"), PEOPLE.replace("(NAME", "(NAME, PERSONAL"));
  }

  @Test
  void aDraftWithoutATargetShowsItsRecordsInOrder() {
    DraftSample sample = sample(draft.action().withKeys(List.of(SortKey.ascending("ID"))));
    assertThat(sample.values(1)).containsExactly("Ada", "Bo");
    assertThat(sample.values(2)).containsExactly("1990-01-02");
  }

  @Test
  void aMaskedValueComesWithItsOriginalAndNothingIsWritten() {
    JobDraft masked =
        draft
            .addTarget("out.csv", ProcessKind.CSV)
            .action()
            .asReport()
            .target(0)
            .fields()
            .apply(List.of(1), Drafts.STARS);
    assertThat(sample(masked).targets().getFirst().rows().getFirst().cells().get(1))
        .isEqualTo(new Table.Cell("**", "Bo"));
    assertThat(folder.toFile().list()).containsExactly("people.csv");
  }

  @Test
  void oneSourceIsShownWhateverIsWrongWithTheRest() {
    JobDraft broken =
        draft.withText(
            draft.text() + "/INFILE=b /PROCESS=JSON /SORT /KEY=NONE /OUTFILE=o /FIELD=(NONE)");
    assertThat(sample(broken).problems())
        .containsExactly("An input of /PROCESS=JSON needs a /FIELD for each value.");
    assertThat(sample(broken.source(0).alone()).sources().getFirst().rows()).hasSize(2);
  }

  @Test
  void theJobsFolderNeedNotExistYet() {
    assertThat(sample(draft.movedTo(folder.resolve("new/job.scl"))).values(0))
        .containsExactlyInAnyOrder("1", "2");
  }

  private DraftSample sample(JobDraft sampled) {
    return DraftSample.of(sampled, Surroundings.of(folder, new StoreCatalog()), 10, () -> false);
  }
}
