package org.sluice.engine.set;

import org.sluice.engine.failure.JobFailure;
import org.sluice.engine.lookup.Entries;
import org.sluice.engine.plan.SetSource;
import org.sluice.engine.plan.Span;
import org.sluice.engine.resource.Resources;

/** A set file, for a function that chooses among its lines by itself. */
public final class SetFile {
  private SetFile() {}

  /**
   * The entries in file order, each with its whole line as its one value. A run reads them once.
   *
   * @param at where the script names the file
   * @throws JobFailure if the file is missing, empty or ragged
   */
  public static Entries whole(Resources run, String path, Span at) {
    var use = new SetUse(new SetSource.File(path), 0, null);
    return run.shared(
        use, Entries.class, () -> new TextSet(use, new LineFeed.Needs(1, ""), at, run).entries());
  }
}
