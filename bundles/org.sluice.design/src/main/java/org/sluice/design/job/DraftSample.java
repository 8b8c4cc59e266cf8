package org.sluice.design.job;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.sluice.engine.failure.JobFailure;
import org.sluice.engine.plan.Job;
import org.sluice.engine.preview.Preview;
import org.sluice.engine.preview.Table;
import org.sluice.engine.resource.Surroundings;
import org.sluice.lang.catalog.ProcessKind;

/**
 * The first rows that a draft would read and write. Taking one writes nothing, but reads the
 * sources, so it belongs on a background thread.
 *
 * @param sources one for each of the draft's; none if it has an error
 * @param targets likewise; for a draft that has none yet, one with every field
 * @param problems why there are no rows, or what a run would meet in them
 */
public record DraftSample(List<Table> sources, List<Table> targets, List<String> problems) {
  public static DraftSample of(
      JobDraft draft, Surroundings surroundings, int rows, BooleanSupplier cancelled) {
    return of(draft, surroundings, rows, Preview.Consent.NONE, cancelled);
  }

  /**
   * Takes a sample with more than a preview may do unasked.
   *
   * @throws JobFailure only once the flag says that the sample is no longer wanted
   */
  public static DraftSample of(
      JobDraft draft,
      Surroundings surroundings,
      int rows,
      Preview.Consent consent,
      BooleanSupplier cancelled) {
    Path above = draft.folder().getParent();
    if (above != null && Files.notExists(draft.folder())) {
      // No path leads up out of a folder that a wizard has yet to make.
      var there =
          new Surroundings(
              above, surroundings.variables(), surroundings.stores(), surroundings.keys());
      return of(
          draft.movedTo(above.resolve(draft.file().getFileName())),
          there,
          rows,
          consent,
          cancelled);
    }
    boolean listsRecord = draft.targets().isEmpty() && !draft.fields().isEmpty();
    JobDraft sampled = listsRecord ? draft.addTarget("stdout", ProcessKind.CSV) : draft;
    Optional<Job> plan = sampled.compilation().plan();
    if (plan.isEmpty()) {
      String reason =
          sampled.firstError().orElseGet(() -> sampled.problems().getFirst().sentence());
      return none(reason);
    }
    Preview preview = Preview.of(plan.get(), surroundings, rows, consent, cancelled);
    Map<Boolean, List<Table>> tables =
        preview.tables().stream()
            .collect(Collectors.partitioningBy(table -> table.role() == Table.Role.SOURCE));
    return new DraftSample(
        Objects.requireNonNull(tables.get(true)),
        Objects.requireNonNull(tables.get(false)),
        Stream.concat(preview.problems().stream(), preview.remarks().stream()).toList());
  }

  public static DraftSample none(String reason) {
    return new DraftSample(List.of(), List.of(), List.of(reason));
  }

  /** A sample whose one target has a column for each of {@link JobDraft#fields}. */
  public static DraftSample ofRecord(
      JobDraft draft, Surroundings surroundings, int rows, BooleanSupplier cancelled) {
    return of(draft.withoutTargets(), surroundings, rows, cancelled);
  }

  /** The values other than NULL in a column of the first target; none if there is no sample. */
  public List<String> values(int column) {
    return targets.stream()
        .limit(1)
        .flatMap(table -> table.rows().stream())
        .flatMap(row -> Stream.ofNullable(row.cells().get(column).value()))
        .toList();
  }
}
