package org.sluice.ui.wizards.layout;

import java.util.Optional;
import org.eclipse.swt.widgets.Shell;
import org.sluice.design.job.DraftFields;
import org.sluice.design.job.FieldEdit;
import org.sluice.design.job.JobDraft;
import org.sluice.ui.wizards.page.FormDialog;

/** The dialog for one field. Each call waits for the user, and gives nothing on Cancel. */
public final class FieldDialog {
  private FieldDialog() {}

  public static Optional<JobDraft> edit(Shell parent, DraftFields fields, int index) {
    return open(parent, new FieldEdit(fields, index), true);
  }

  /** Adds a field after the others. */
  public static Optional<JobDraft> add(Shell parent, DraftFields fields) {
    return open(parent, new FieldEdit(fields, fields.list().size()), true);
  }

  /** A field of a layout file is out of any job, so there are no rows to show. */
  public static Optional<JobDraft> open(Shell parent, FieldEdit edit, boolean inJob) {
    return FormDialog.ask(
        parent,
        "Field Editor",
        "Say what the field is called, where it stands, and where its value comes from.",
        area -> new FieldForm(area, edit, inJob),
        FieldForm::draft);
  }
}
