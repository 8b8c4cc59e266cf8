package org.sluice.ui.wizards.job;

import static java.util.Objects.requireNonNull;

import java.util.LinkedHashMap;
import java.util.Map;
import org.eclipse.jface.wizard.IWizardPage;
import org.eclipse.swt.widgets.Composite;
import org.jspecify.annotations.Nullable;
import org.sluice.design.guide.JobKind;
import org.sluice.design.guide.Review;
import org.sluice.design.guide.Step;
import org.sluice.design.job.JobDraft;
import org.sluice.ui.wizards.page.FileWizard;

/** The pages that every job's wizard shares. Which of them appear depends on the draft. */
abstract class JobWizard extends FileWizard {
  final JobSession session;

  private final Map<IWizardPage, Step> steps = new LinkedHashMap<>();

  JobWizard(String title, JobKind kind, JobDraft draft) {
    super(title);
    session = new JobSession(kind, draft, this::getShell);
  }

  @Override
  public void addPages() {
    for (Step step : session.kind().steps()) {
      steps.put(addPage(step.title(), step.description(), parent -> formOf(step, parent)), step);
    }
  }

  private StepForm formOf(Step step, Composite parent) {
    return switch (step) {
      case SOURCES -> new SourcesForm(parent, session);
      case GENERATED -> new GeneratedForm(parent, session);
      case SORT -> new SortForm(parent, session);
      case JOIN -> new JoinForm(parent, session);
      case TARGETS -> new TargetsForm(parent, session);
      case PERSONAL -> new PersonalForm(parent, session);
      case SCRIPT -> new ScriptForm(parent, session);
    };
  }

  @Override
  public IWizardPage getStartingPage() {
    IWizardPage first = super.getStartingPage();
    Step step = steps.get(first);
    return step == null || session.kind().needs(step, session.draft())
        ? first
        : requireNonNull(super.getNextPage(first));
  }

  @Override
  public @Nullable IWizardPage getNextPage(IWizardPage page) {
    IWizardPage next = super.getNextPage(page);
    return next == null || appears(next) ? next : getNextPage(next);
  }

  private boolean appears(IWizardPage page) {
    Step step = steps.get(page);
    return step == null || session.settled().map(review -> review.needs(step)).orElse(true);
  }

  @Override
  public boolean canFinish() {
    return session.settled().filter(Review::isComplete).isPresent();
  }
}
