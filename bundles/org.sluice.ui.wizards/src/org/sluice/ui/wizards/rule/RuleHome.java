package org.sluice.ui.wizards.rule;

import java.nio.file.Path;
import java.util.List;
import org.sluice.design.rule.Rule;
import org.sluice.ui.wizards.page.Verdict;

/** The library that a rule is being made for. */
interface RuleHome {
  Path folder();

  /** Says whether it can take a rule of this name. */
  Verdict verdictOn(String name);

  /** One whose other rules are known. */
  record Known(Path folder, List<String> takenNames) implements RuleHome {
    @Override
    public Verdict verdictOn(String name) {
      return Verdict.of(Rule.problemWithName(name, takenNames));
    }
  }
}
