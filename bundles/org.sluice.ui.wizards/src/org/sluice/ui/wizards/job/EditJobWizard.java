package org.sluice.ui.wizards.job;

import java.util.List;
import java.util.function.Consumer;
import org.eclipse.swt.widgets.Composite;
import org.sluice.design.guide.JobKind;
import org.sluice.design.job.JobDraft;
import org.sluice.ui.wizards.page.NewFile;

/** Shows any script on the pages of the job wizards. It writes no file itself. */
public final class EditJobWizard extends JobWizard {
  private final Consumer<JobDraft> onFinish;

  public EditJobWizard(JobDraft draft, Consumer<JobDraft> onFinish) {
    super("Edit Job", JobKind.EXISTING, draft);
    this.onFinish = onFinish;
  }

  @Override
  public void createPageControls(Composite container) {
    super.createPageControls(container);
    session.change(draft -> draft);
  }

  @Override
  protected List<NewFile> files() {
    return List.of();
  }

  @Override
  protected void written(List<NewFile> files) {
    onFinish.accept(session.draft());
  }
}
