package org.sluice.ui.wizards.job;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.UnaryOperator;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Shell;
import org.sluice.design.guide.Review;
import org.sluice.design.guide.Step;
import org.sluice.design.job.DraftFields;
import org.sluice.design.job.JobDraft;
import org.sluice.ui.Forms;
import org.sluice.ui.wizards.page.Form;
import org.sluice.ui.wizards.page.Verdict;

/** A page that shows one part of the shared draft, and changes it. */
abstract class StepForm extends Form {
  final JobSession session;

  private final Step step;
  private final Map<Button, BooleanSupplier> buttons = new LinkedHashMap<>();

  /** Asks for a rule, and gives it to some fields. */
  interface RuleDialog {
    Optional<JobDraft> open(Shell parent, DraftFields fields, List<Integer> indexes);
  }

  StepForm(Composite parent, JobSession session, Step step) {
    super(parent, 1);
    this.session = session;
    this.step = step;
    session.onChange(
        () -> {
          if (getVisible() && isVisible()) {
            refresh();
            recheck();
          }
        });
  }

  /** Called while the page is in view, after each change of the draft. */
  abstract void show(JobDraft draft);

  @Override
  public void entered() {
    session.forgetNotice();
    refresh();
  }

  final void refresh() {
    if (session.settled().isPresent()) {
      show(session.draft());
    }
    edited();
  }

  @Override
  protected final void edited() {
    buttons.forEach((button, enabled) -> button.setEnabled(enabled.getAsBoolean()));
  }

  /** A button whose action sees the draft, and the page, as earlier changes have left them. */
  final Button button(Composite parent, String text, BooleanSupplier enabled, Runnable action) {
    Button button = Forms.button(parent, text, () -> when(enabled, action));
    enable(button, enabled);
    return button;
  }

  final void when(BooleanSupplier enabled, Runnable action) {
    session.next(
        () -> {
          if (enabled.getAsBoolean()) {
            action.run();
          }
        });
  }

  final void enable(Button button, BooleanSupplier enabled) {
    buttons.put(button, enabled);
  }

  /** Changes the draft, and then selects a row of it. */
  final void changeAndSelect(UnaryOperator<JobDraft> change, RowTable<?> table, int row) {
    session.change(change);
    session.next(
        () -> {
          table.select(row);
          refresh();
        });
  }

  @Override
  public final Verdict verdict() {
    return session
        .settled()
        .map(this::verdictOn)
        .orElseGet(() -> Verdict.missing(session.activity()));
  }

  private Verdict verdictOn(Review review) {
    String notice = session.notice();
    Optional<String> gap = review.gap(step);
    if (gap.isPresent()) {
      return notice.isEmpty() ? Verdict.missing(gap.get()) : Verdict.wrong(notice);
    }
    // An error may have its cure on a later page, so only the last ones hold the user up.
    if (review.error().isPresent() && step.needsSoundScript()) {
      return Verdict.of(review.error());
    }
    return Optional.of(notice)
        .filter(said -> !said.isEmpty())
        .or(() -> review.caution(step))
        .map(Verdict::warning)
        .orElse(Verdict.FINE);
  }
}
