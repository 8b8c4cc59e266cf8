package org.sluice.ui.privacy.protect;

import java.util.List;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyleRange;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.widgets.Composite;
import org.sluice.design.protect.Protection;
import org.sluice.ui.wizards.page.Form;
import org.sluice.ui.wizards.page.Verdict;

/** Shows what is masked, what stays in the clear and what is not copied, and tries the plan. */
final class ReviewForm extends Form {
  private final PlanDraft draft;
  private final StyledText report;
  private final ServerWork<List<String>> trial = new ServerWork<>(this, "Try the plan", _ -> {});

  ReviewForm(Composite parent, PlanDraft draft) {
    super(parent, 1);
    this.draft = draft;
    report = new StyledText(this, SWT.BORDER | SWT.READ_ONLY | SWT.WRAP | SWT.V_SCROLL);
    report.setFont(JFaceResources.getTextFont());
    report.setMargins(8, 8, 8, 8);
    GridDataFactory.fillDefaults().grab(true, true).hint(1, 1).applyTo(report);
  }

  @Override
  public void entered() {
    Protection plan = draft.get();
    report.setText(plan.report());
    for (int line = 0; line < report.getLineCount(); line++) {
      String text = report.getLine(line);
      if (!text.startsWith(" ")) {
        report.setStyleRange(
            new StyleRange(report.getOffsetAtLine(line), text.length(), null, null, SWT.BOLD));
      }
    }
    trial.start(
        "Trying the plan on the source", progress -> ServerWork.requireNone(plan.verify(progress)));
  }

  @Override
  public Verdict verdict() {
    return trial.verdict();
  }
}
