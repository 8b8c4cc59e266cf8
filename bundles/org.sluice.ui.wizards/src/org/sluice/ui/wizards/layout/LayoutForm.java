package org.sluice.ui.wizards.layout;

import java.util.List;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Composite;
import org.sluice.design.job.JobDraft;
import org.sluice.design.job.TargetLayout;
import org.sluice.ui.wizards.page.Form;
import org.sluice.ui.wizards.page.Verdict;

/** The source's fields above a target's, beside sample rows. */
final class LayoutForm extends Form {
  private static final Point SIZE = new Point(1160, 560);

  private final JobDraft original;
  private final int target;
  private final SourceFieldsPane sources;
  private final SampleGrid sample;
  private final TargetFieldsPane targets;
  private TargetLayout layout;

  LayoutForm(Composite parent, JobDraft draft, int target) {
    super(parent, 1);
    this.original = draft;
    this.target = target;
    layout = TargetLayout.of(draft, target);
    var halves = new SashForm(this, SWT.VERTICAL);
    halves.setSashWidth(8);
    GridDataFactory.fillDefaults().grab(true, true).hint(SIZE).applyTo(halves);
    var upper = new SashForm(halves, SWT.HORIZONTAL);
    upper.setSashWidth(12);
    sources = new SourceFieldsPane(upper, draft.fields(), this::append);
    sample = new SampleGrid(upper);
    upper.setWeights(36, 64);
    targets = new TargetFieldsPane(halves, draft.target(target), this::show, sample::reveal);
    halves.setWeights(44, 56);
    FieldDrag.connect(
        sources.table(),
        targets.table(),
        at -> targets.copy(sources.selected(), at),
        targets::moveBefore);
  }

  JobDraft draft() {
    return layout.draft();
  }

  @Override
  public void entered() {
    show(layout);
  }

  @Override
  public boolean setFocus() {
    return targets.table().setFocus();
  }

  @Override
  public Verdict verdict() {
    if (layout.list().isEmpty()) {
      return Verdict.missing("Add at least one field: drag it down, or select it and press Enter.");
    }
    return Verdict.of(draft().errorSince(original))
        .and(() -> FieldTexts.exposure(layout.list()))
        .and(() -> FieldTexts.sharing(layout.list()))
        .and(this::unlisted)
        .and(() -> draft().firstError().map(Verdict::warning).orElse(Verdict.FINE));
  }

  private Verdict unlisted() {
    return layout.fields().areImplied()
        ? Verdict.warning(
            "This target writes whole records. After a change it writes only the fields below, and no column that the source leaves undeclared.")
        : Verdict.FINE;
  }

  private void append(List<String> references) {
    targets.copy(references, layout.list().size());
  }

  private void show(TargetLayout changed) {
    layout = changed;
    sources.showUnused(layout.unused());
    targets.show(layout);
    if (layout.emptied()) {
      sample.showBefore(draft());
    } else {
      sample.show(draft(), target);
    }
    recheck();
  }
}
