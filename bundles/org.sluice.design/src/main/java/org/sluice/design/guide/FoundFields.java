package org.sluice.design.guide;

import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.sluice.design.discover.DataSource;
import org.sluice.design.discover.Discovery;
import org.sluice.design.discover.Format;
import org.sluice.design.discover.Hints;
import org.sluice.design.discover.SourceLayout;
import org.sluice.design.job.DraftField;
import org.sluice.design.job.DraftFields;
import org.sluice.design.job.DraftSource;
import org.sluice.design.job.JobDraft;
import org.sluice.engine.failure.JobFailure;
import org.sluice.engine.resource.Surroundings;

/** Gives a source its fields as soon as it is named, so that the user sees data at once. */
public final class FoundFields {
  private FoundFields() {}

  /**
   * Samples the source. The notice has whatever discovery presumed, such as a date kept as text.
   *
   * @throws JobFailure if it cannot be read
   */
  public static Outcome readInto(
      DraftSource source, Surroundings surroundings, boolean markPersonal) {
    DataSource data = DataSource.of(source.address(), surroundings);
    Discovery found = Discovery.of(data, Hints.of(Format.of(source.format())));
    SourceLayout layout =
        markPersonal ? found.layout().withPersonal(found.personal(data).keySet()) : found.layout();
    return new Outcome(
        succeeding(source, source.withLayout(layout.text())), String.join(" ", found.notes()));
  }

  /** Completes a change of a source's layout. A field that was personal stays so. */
  static JobDraft succeeding(DraftSource old, JobDraft changed) {
    Set<String> personal = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
    old.fields().list().stream()
        .filter(field -> field.definition().personal())
        .forEach(field -> personal.add(field.name()));
    DraftFields fields = changed.source(old.index()).fields();
    List<Integer> namesakes =
        fields.list().stream()
            .filter(field -> personal.contains(field.name()))
            .map(DraftField::index)
            .toList();
    return fields.markPersonal(namesakes, true).following(old.draft());
  }
}
