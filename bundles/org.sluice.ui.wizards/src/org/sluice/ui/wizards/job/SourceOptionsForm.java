package org.sluice.ui.wizards.job;

import java.util.Optional;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Shell;
import org.sluice.design.job.DraftSource;
import org.sluice.design.job.JobDraft;
import org.sluice.lang.catalog.ProcessKind;
import org.sluice.lang.catalog.StatementKind;
import org.sluice.ui.wizards.layout.SampleGrid;
import org.sluice.ui.wizards.page.FormDialog;

/** Chooses which rows of a source are read, and what becomes of bad ones. */
public final class SourceOptionsForm extends OptionsForm {
  private final int index;
  private final SampleGrid sample;

  private SourceOptionsForm(Composite parent, JobDraft draft, int index) {
    super(parent, draft);
    this.index = index;
    DraftSource source = draft.source(index);
    filters(this, FieldPicker.entriesOf(source));
    Composite grid = Grids.compact(this, 4);
    limits(grid, StatementKind.INSKIP, StatementKind.INCOLLECT);
    text(
        grid,
        "Al&ias:",
        "The name that qualifies its fields",
        source.alias(),
        (changed, alias) -> changed.source(index).withAlias(alias.strip()));
    if (source.format() == ProcessKind.ODBC) {
      setting(grid, "SQL &query:", "None: the whole table", StatementKind.QUERY);
    }
    sample = Grids.sample(this);
  }

  /** Waits for the user, and returns the changed draft on OK. */
  public static Optional<JobDraft> open(Shell shell, JobDraft draft, int index) {
    return FormDialog.ask(
        shell,
        "Source Options",
        "Choose which rows of "
            + draft.source(index).address()
            + " are read, and what becomes of bad ones.",
        parent -> new SourceOptionsForm(parent, draft, index),
        OptionsForm::result);
  }

  @Override
  DraftSource sectionOf(JobDraft draft) {
    return draft.source(index);
  }

  @Override
  void showSample(JobDraft draft) {
    sample.showRecord(draft.source(index).alone());
  }
}
