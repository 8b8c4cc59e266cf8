package org.sluice.ui.wizards.rule;

import java.nio.file.Path;
import java.util.List;
import org.sluice.ui.wizards.page.Verdict;

/** The library that a rule is being made for. */
interface RuleHome {
  Path folder();

  List<String> takenNames();

  /** Says whether it can take a rule at all. */
  default Verdict verdict() {
    return Verdict.FINE;
  }

  /** One whose other rules are known. */
  record Known(Path folder, List<String> takenNames) implements RuleHome {}
}
