package org.sluice.ui.wizards.rule;

import java.util.Optional;
import org.eclipse.swt.widgets.Shell;
import org.sluice.design.rule.Rule;
import org.sluice.design.rule.RuleSubject;
import org.sluice.ui.Wizards;
import org.sluice.ui.wizards.page.FormDialog;

/**
 * Asks the user for a rule that fits some fields. Each call waits for the answer, in which paths
 * start at the subject's folder.
 */
public final class RuleDialogs {
  private RuleDialogs() {}

  /** Makes a new rule, which is also added to a library. */
  public static Optional<Rule> create(Shell parent, RuleSubject subject) {
    var wizard = new NewRuleWizard(subject);
    Wizards.open(parent, wizard);
    return wizard.made();
  }

  /** Chooses a rule from a library. */
  public static Optional<Rule> browse(Shell parent, RuleSubject subject) {
    return FormDialog.ask(
        parent,
        "Browse Rule",
        "Choose a rule. The script will hold its expression, and run without the library.",
        form -> new BrowseForm(form, subject),
        BrowseForm::rule);
  }
}
