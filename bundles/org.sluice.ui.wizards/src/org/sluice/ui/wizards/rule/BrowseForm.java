package org.sluice.ui.wizards.rule;

import java.util.List;
import java.util.Optional;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Event;
import org.sluice.design.rule.Rule;
import org.sluice.design.rule.RuleSubject;
import org.sluice.design.rule.RuleTrial;
import org.sluice.engine.preview.Preview;
import org.sluice.ui.Sentences;
import org.sluice.ui.wizards.page.Form;
import org.sluice.ui.wizards.page.Verdict;

/** Chooses one of a library's rules that fit some fields, and shows what it would do to them. */
final class BrowseForm extends Form {
  private static final int WIDTH = 620;
  private static final int HEIGHT = 300;

  private final RuleSubject subject;
  private final LibraryChoice choice;
  private final RuleTable table;
  private final ExamplePane example;
  private final Sentences description;
  private final Sentences note;
  private Verdict verdict = Verdict.FINE;

  BrowseForm(Composite parent, RuleSubject subject) {
    super(parent, 2);
    this.subject = subject;
    var left = new Composite(this, SWT.NONE);
    GridLayoutFactory.fillDefaults().numColumns(2).applyTo(left);
    GridDataFactory.fillDefaults().grab(true, true).hint(WIDTH, HEIGHT).applyTo(left);
    choice = new LibraryChoice(left, subject.folder(), this::showRules);
    table = new RuleTable(left);
    ((GridData) table.getLayoutData()).horizontalSpan = 2;
    description = new Sentences(left);
    note = new Sentences(left);
    example = new ExamplePane(this);
    table.onSelect(_ -> follow());
    table.onOpen(_ -> accept());
  }

  Rule rule() {
    return table.selected().orElseThrow();
  }

  @Override
  public Verdict verdict() {
    return choice.verdict().and(() -> verdict);
  }

  private void showRules() {
    List<Rule> all = choice.library().rulesFor(subject.folder());
    List<Rule> fitting = all.stream().filter(rule -> subject.takes(rule.recipe())).toList();
    table.show(fitting);
    if (!fitting.isEmpty()) {
      table.select(0);
      table.setFocus();
    }
    int others = all.size() - fitting.size();
    note.inform(
        others == 0
            ? ""
            : "Rules for other types are not listed: " + others + " of " + all.size() + ".");
    follow();
  }

  private void follow() {
    description.inform(table.selected().map(Rule::description).orElse(""));
    Optional<RuleTrial> trial = table.selected().map(rule -> new RuleTrial(rule.recipe(), subject));
    verdict =
        trial
            .map(ExamplePane::verdictOn)
            .orElse(
                Verdict.missing(
                    "This library has no rule that fits. Choose another, or create a rule."));
    if (verdict.complete()) {
      example.show(trial.orElseThrow(), Preview.Consent.NONE);
    } else {
      example.clear();
    }
    recheck();
  }

  private void accept() {
    if (verdict().complete()) {
      getShell().getDefaultButton().notifyListeners(SWT.Selection, new Event());
    }
  }
}
