package org.sluice.ui.wizards.job;

import java.util.List;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Composite;
import org.sluice.design.guide.End;
import org.sluice.design.guide.Step;
import org.sluice.design.guide.Summaries;
import org.sluice.design.job.DraftField;
import org.sluice.design.job.DraftTarget;
import org.sluice.design.job.JobDraft;
import org.sluice.ui.wizards.layout.SampleGrid;
import org.sluice.ui.wizards.layout.TargetLayoutDialog;

/** The page that lists a job's targets, with the fields and the first rows of the selected one. */
final class TargetsForm extends StepForm {
  private final RowTable<DraftTarget> targets;
  private final RowTable<DraftField> fields;
  private final SampleGrid sample;

  TargetsForm(Composite parent, JobSession session) {
    super(parent, session, Step.TARGETS);
    Composite top = Grids.filling(this, 3);
    Composite buttons = Grids.compact(top, 1);
    button(buttons, "&Add Data Target...", () -> true, this::add);
    button(buttons, "Target Field &Layout...", this::hasTarget, this::layOut);
    button(buttons, "Target &Options...", this::hasTarget, this::editOptions);
    button(buttons, "&Change Target...", this::hasTarget, this::change);
    button(buttons, "&Remove", this::hasTarget, this::remove);

    Composite left = Grids.filling(top, 1);
    Grids.caption(left, "&Targets:");
    targets = new RowTable<>(left, SWT.SINGLE);
    targets.addColumn("Target", DraftTarget::address);
    targets.addColumn("Format", target -> Summaries.format(target.format()));
    targets.addColumn("Options", Summaries::options);
    targets.onSelect(this::refresh);
    targets.onOpen(() -> when(this::hasTarget, this::editOptions));
    ((GridData) left.getLayoutData()).widthHint = 440;

    Composite right = Grids.filling(top, 1);
    Grids.caption(right, "F&ields:");
    fields = new RowTable<>(right, SWT.SINGLE);
    fields.addColumn("Field", DraftField::name);
    fields.addColumn("Value", Summaries::value);
    fields.onSelect(this::revealField);
    fields.onOpen(() -> when(this::hasTarget, this::layOut));
    ((GridData) right.getLayoutData()).widthHint = 420;

    sample = Grids.sample(this);
  }

  @Override
  void show(JobDraft draft) {
    targets.show(draft.targets());
    targets.select(targets.selectedIndex());
    fields.show(targets.selected().map(target -> target.fields().list()).orElse(List.of()));
    if (hasTarget()) {
      sample.show(draft, targets.selectedIndex());
    } else {
      sample.showRecord(draft);
    }
  }

  private void revealField() {
    fields.selected().ifPresent(sample::reveal);
  }

  private boolean hasTarget() {
    return targets.selected().isPresent();
  }

  private void add() {
    EndForm.target(getShell(), session.draft(), End.proposedTarget(session.draft()), null)
        .ifPresent(end -> changeAndSelect(end::addAsTarget, targets, Integer.MAX_VALUE));
  }

  private void change() {
    int index = targets.selectedIndex();
    DraftTarget old = session.draft().target(index);
    EndForm.target(getShell(), session.draft(), old.address(), old.format())
        .ifPresent(end -> session.change(draft -> end.applyTo(draft.target(index))));
  }

  private void layOut() {
    int index = targets.selectedIndex();
    session.askForLayout(draft -> TargetLayoutDialog.open(getShell(), draft, index));
  }

  private void editOptions() {
    int index = targets.selectedIndex();
    session.ask(draft -> TargetOptionsForm.open(getShell(), draft, index));
  }

  private void remove() {
    int index = targets.selectedIndex();
    session.change(draft -> draft.target(index).remove());
  }
}
