package org.sluice.ui.wizards.layout;

import org.sluice.design.job.ColumnWidths;
import org.sluice.design.job.DraftTarget;
import org.sluice.design.job.JobDraft;
import org.sluice.ui.connections.UserConnections;
import org.sluice.ui.wizards.page.Waiting;

/** Has the user wait while a change to fixed columns is tried on the data. */
final class Widening {
  private Widening() {}

  /** The changed draft with room for its new values; as it is, if the user cancels. */
  static JobDraft after(JobDraft earlier, JobDraft changed) {
    if (changed.targets().stream().noneMatch(DraftTarget::isFixed)) {
      return changed;
    }
    return Waiting.call(
            "Measure the Values",
            monitor ->
                ColumnWidths.fit(
                    earlier,
                    changed,
                    UserConnections.surroundings(changed.folder()),
                    monitor::isCanceled))
        .orElse(changed);
  }
}
