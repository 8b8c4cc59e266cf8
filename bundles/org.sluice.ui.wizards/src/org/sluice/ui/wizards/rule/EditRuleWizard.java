package org.sluice.ui.wizards.rule;

import java.util.List;
import java.util.Optional;
import org.eclipse.swt.widgets.Shell;
import org.jspecify.annotations.Nullable;
import org.sluice.design.rule.Rule;
import org.sluice.design.rule.RuleLibrary;
import org.sluice.design.rule.RuleSubject;
import org.sluice.ui.Wizards;
import org.sluice.ui.wizards.page.NewFile;

/** Makes or changes a rule for the library's editor, which stores it. */
final class EditRuleWizard extends RuleWizard {
  private final RuleHome home;
  private @Nullable Rule result;

  private EditRuleWizard(RuleLibrary library, @Nullable Rule edited) {
    super(edited == null ? NewRuleWizard.TITLE : "Edit Rule", edited);
    List<String> others =
        library.rules().stream().filter(rule -> !rule.equals(edited)).map(Rule::name).toList();
    home = new RuleHome.Known(library.folder(), others);
  }

  /** Waits for the user. Without a rule to edit, it makes a new one. */
  static Optional<Rule> ask(Shell parent, RuleLibrary library, @Nullable Rule edited) {
    var wizard = new EditRuleWizard(library, edited);
    Wizards.open(parent, wizard);
    return Optional.ofNullable(wizard.result);
  }

  @Override
  RuleHome home(KindForm form) {
    return home;
  }

  @Override
  @Nullable RuleSubject fields() {
    return null;
  }

  @Override
  protected List<NewFile> files() {
    return List.of();
  }

  @Override
  protected void written(List<NewFile> files) {
    result = rule();
  }
}
