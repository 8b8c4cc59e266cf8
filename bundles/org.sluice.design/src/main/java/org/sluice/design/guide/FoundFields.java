package org.sluice.design.guide;

import org.sluice.design.discover.DataSource;
import org.sluice.design.discover.Discovery;
import org.sluice.design.discover.Format;
import org.sluice.design.discover.Hints;
import org.sluice.design.discover.SourceLayout;
import org.sluice.design.job.DraftSource;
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
        source.withLayout(layout.text()).following(source.draft()),
        String.join(" ", found.notes()));
  }
}
