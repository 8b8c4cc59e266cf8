package org.sluice.ui.wizards.job;

import java.util.Optional;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Shell;
import org.jspecify.annotations.Nullable;
import org.sluice.design.guide.End;
import org.sluice.design.job.JobDraft;
import org.sluice.lang.catalog.ProcessKind;
import org.sluice.ui.wizards.page.Form;
import org.sluice.ui.wizards.page.FormDialog;
import org.sluice.ui.wizards.page.Verdict;
import org.sluice.ui.wizards.source.SourcePicker;

/** Asks where a source or a target is, and in which format. */
final class EndForm extends Form {
  private final SourcePicker picker;

  private EndForm(
      Composite parent,
      SourcePicker.Use use,
      JobDraft draft,
      String address,
      @Nullable ProcessKind format) {
    super(parent, 1);
    picker = new SourcePicker(this, use, draft::folder);
    picker.show(address, format);
  }

  /** Starts at an address, which may be empty, and without a format detects one. */
  static Optional<End> source(
      Shell shell, JobDraft draft, String address, @Nullable ProcessKind format) {
    return FormDialog.ask(
        shell,
        "Data Source",
        "Choose the file, table or collection to read.",
        parent -> new EndForm(parent, SourcePicker.Use.SOURCE, draft, address, format),
        EndForm::end);
  }

  static Optional<End> target(
      Shell shell, JobDraft draft, String address, @Nullable ProcessKind format) {
    return FormDialog.ask(
        shell,
        "Data Target",
        "Name the file, table or collection to write. The job creates it if there is none.",
        parent -> new EndForm(parent, SourcePicker.Use.TARGET, draft, address, format),
        EndForm::end);
  }

  @Override
  public Verdict verdict() {
    return picker.verdict();
  }

  private End end() {
    return new End(picker.address(), picker.kind());
  }
}
