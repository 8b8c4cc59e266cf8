package org.sluice.ui.tests;

import static org.junit.jupiter.api.Assertions.assertTrue;

import org.sluice.ui.tests.driver.Console;
import org.sluice.ui.tests.driver.Dialogs;
import org.sluice.ui.tests.driver.Editor;
import org.sluice.ui.tests.driver.Rows;
import org.sluice.ui.tests.driver.Ui;
import org.sluice.ui.tests.driver.User;
import org.sluice.ui.tests.driver.Widgets;

/** What the tests of rules do again and again. */
final class RuleSteps {
  static final Rows EXAMPLE = Rows.under("After");
  static final Rows TARGET = Rows.under("Target field");
  static final Rows RULES = Rows.under("Rule");

  private RuleSteps() {}

  /** Takes the wizard in front from its first page to that of a kind. */
  static void begin(String kind, String name) {
    Dialogs.awaitPage("Kind of Rule");
    User.clickTreeRow(kind);
    User.fill("Rule name:", name);
    Dialogs.next(kind);
  }

  static void beginNew(String kind, String name) {
    User.choose("Sluice", "New Field Rule...");
    User.select("jobs/library.rules (new)");
    begin(kind, name);
  }

  static void openLayout(Editor script) {
    script.select("/OUTFILE");
    User.choose("Source", "Target Field Layout...");
    Dialogs.await("Target Field Layout");
  }

  /** Waits until the rule is spelt so, and its example starts with a value of this shape. */
  static void awaitExample(String spelling, String pattern) {
    Ui.awaitEqual(spelling, () -> Widgets.value("In the script:"));
    awaitFirstExample(pattern);
  }

  static void awaitFirstExample(String pattern) {
    Ui.await(
        "an example like " + pattern,
        () -> EXAMPLE.texts().stream().limit(1).anyMatch(after -> after.matches(pattern)));
  }

  static void run(String script) {
    User.choose("Run", "Run");
    Console.awaitTitle(script + ": done");
  }

  static void assertMatches(String pattern, String text) {
    assertTrue(text.matches(pattern), () -> text + " is not like " + pattern);
  }
}
