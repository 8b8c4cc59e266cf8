package org.sluice.design.guide;

import java.nio.file.Path;
import java.util.List;
import org.sluice.design.job.DraftSource;
import org.sluice.design.job.JobDraft;
import org.sluice.design.job.RecordField;
import org.sluice.design.job.SortKey;
import org.sluice.lang.catalog.ProcessKind;
import org.sluice.lang.catalog.StatementKind;

/** What a wizard sets out to make. */
public enum JobKind {
  SORT("sort"),
  MASKING("mask"),
  JOIN("join"),
  TEST_DATA("test-data"),
  /** Any script, which may leave out whatever the language lets it. */
  EXISTING("job");

  private static final int GENERATED_ROWS = 1000;

  private final String stem;

  JobKind(String stem) {
    this.stem = stem;
  }

  /** The name to propose for the script. */
  public String stem() {
    return stem;
  }

  /** The pages that may appear, in order. */
  public List<Step> steps() {
    return switch (this) {
      case SORT -> List.of(Step.SOURCES, Step.SORT, Step.TARGETS, Step.PERSONAL, Step.SCRIPT);
      case MASKING -> List.of(Step.SOURCES, Step.TARGETS, Step.PERSONAL, Step.SCRIPT);
      case JOIN -> List.of(Step.SOURCES, Step.JOIN, Step.TARGETS, Step.PERSONAL, Step.SCRIPT);
      case TEST_DATA ->
          List.of(Step.GENERATED, Step.SORT, Step.TARGETS, Step.PERSONAL, Step.SCRIPT);
      case EXISTING -> List.of(Step.values());
    };
  }

  /** Whether a page has anything to show of a draft. */
  public boolean needs(Step step, JobDraft draft) {
    List<DraftSource> sources = draft.sources();
    boolean generates = sources.size() == 1 && sources.getFirst().format() == ProcessKind.RANDOM;
    boolean joins = this == JOIN || draft.action().kind() == StatementKind.JOIN;
    return steps().contains(step)
        && switch (step) {
          case SOURCES -> !generates;
          case GENERATED -> generates;
          case SORT -> !joins;
          case JOIN -> joins && sources.size() == 2;
          case PERSONAL -> !draft.targets().isEmpty() && (this == MASKING || hasPersonal(draft));
          case TARGETS, SCRIPT -> true;
        };
  }

  private static boolean hasPersonal(JobDraft draft) {
    return !draft.leaks().isEmpty() || draft.fields().stream().anyMatch(RecordField::personal);
  }

  /** Whether the fields of a new source that look personal are marked so. */
  public boolean marksPersonal() {
    return this == MASKING;
  }

  /**
   * Gives a draft its file and the comment at its top, and an empty one its start.
   *
   * @param draft one that has no comment but that of an earlier call
   */
  public JobDraft named(JobDraft draft, Path script, String comment) {
    JobDraft bare = draft.withText(draft.text().replaceFirst("\\A(#.*\\R)++\\R?", ""));
    return (bare.text().isEmpty() ? start(script) : bare.movedTo(script)).withComment(comment);
  }

  private JobDraft start(Path script) {
    JobDraft empty = JobDraft.empty(script);
    return switch (this) {
      case SORT -> empty.action().asSort();
      case MASKING -> empty.action().asReport();
      case TEST_DATA -> empty.addGenerated(GENERATED_ROWS).action().asReport();
      case JOIN, EXISTING -> empty;
    };
  }

  /** Invented rows without a key stay in the order in which they were made. */
  public JobDraft withKeys(JobDraft draft, List<SortKey> keys) {
    return this == TEST_DATA && keys.isEmpty()
        ? draft.action().asReport()
        : draft.action().withKeys(keys);
  }
}
