package org.sluice.ui.wizards.layout;

import java.util.Optional;
import org.eclipse.swt.widgets.Shell;
import org.sluice.design.job.JobDraft;
import org.sluice.ui.wizards.page.FormDialog;

/** The dialog that maps a job's fields to those of one target. */
public final class TargetLayoutDialog {
  private TargetLayoutDialog() {}

  /** Waits for the user, and gives the changed draft, or nothing on Cancel. */
  public static Optional<JobDraft> open(Shell parent, JobDraft draft, int target) {
    return FormDialog.ask(
        parent,
        "Target Field Layout",
        "Drag fields down to add them, and within the target to reorder them. Select one or several to apply a rule.",
        area -> new LayoutForm(area, draft, target),
        LayoutForm::draft);
  }
}
