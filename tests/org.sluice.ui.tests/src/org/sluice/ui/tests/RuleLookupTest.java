package org.sluice.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.util.List;
import org.eclipse.swt.widgets.Combo;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.sluice.servers.Database;
import org.sluice.servers.Server;
import org.sluice.ui.tests.driver.Dialogs;
import org.sluice.ui.tests.driver.Editor;
import org.sluice.ui.tests.driver.Rows;
import org.sluice.ui.tests.driver.Screenshot;
import org.sluice.ui.tests.driver.Ui;
import org.sluice.ui.tests.driver.User;
import org.sluice.ui.tests.driver.Widgets;
import org.sluice.ui.tests.driver.Workbench;

class RuleLookupTest {
  private static final String JOB =
      """
      /INFILE=due.csv /PROCESS=CSV
          /FIELD=(ACCOUNT)
          /FIELD=(CUSTOMER_NAME)
      /REPORT
      /OUTFILE=out.csv /PROCESS=CSV
          /FIELD=(ACCOUNT)
          /FIELD=(CUSTOMER_NAME)
      """;

  @RegisterExtension
  @Order(1)
  final Databases databases = new Databases();

  @RegisterExtension
  @Order(2)
  final Workbench workbench = new Workbench();

  @Test
  void aMatcherAppliesATableLookupThatTheFieldEditorChanges() throws Exception {
    Database database =
        Server.POSTGRESQL
            .newDatabase()
            .execute(
                "CREATE TABLE stand_ins (id INT PRIMARY KEY, name TEXT, nickname TEXT)",
                "INSERT INTO stand_ins VALUES (1, 'Ada', 'A.'), (2, 'Bo', 'B.')");
    workbench.write("due.csv", "ACCOUNT,CUSTOMER_NAME\n2,Ida Berg\n9,Zoë Ames\n");
    workbench.write("due.scl", JOB);

    RuleSteps.beginNew("Table Lookup", "Stand-ins");
    User.click("New Connection...");
    Databases.fill("Shop", database, Database.PASSWORD);
    databases.saveUnderNewMasterPassword("Shop");
    User.select("stand_ins");
    choose("Lookup column:", "id");
    choose("Result column:", "name");
    User.fill("Search field:", "ACCOUNT");
    User.fill("Default:", "\"No one\" $1 #\\");
    RuleSteps.EXAMPLE.await("Ada", "Bo");
    Screenshot.take("rule-table-lookup");
    Dialogs.next("Matchers");
    User.fill("Name pattern:", "*NAME");
    Dialogs.awaitMessage("no regular expression");
    User.fill("Name pattern:", ".*name");
    User.select("text");
    User.click("Add Matcher");
    Rows.under("Matches fields").await("named .*name, of type text");
    Screenshot.take("rule-matchers");
    Dialogs.close("Finish");
    assertFalse(workbench.read("library.rules").contains(Database.PASSWORD));

    User.click("Apply Rules...");
    Rows.under("Scripts").select("jobs/due.scl");
    Screenshot.take("rule-apply-scripts");
    Dialogs.next("Changes");
    Rows.under("Field").await("CUSTOMER_NAME");
    RuleSteps.EXAMPLE.await("Bo", "\"No one\" $1 #\\");
    Screenshot.take("rule-apply-changes");
    Dialogs.close("Finish");

    Editor editor = Editor.open(workbench.project().getFile("due.scl"));
    Ui.awaitText(
        "[ACCOUNT] DEFAULT=\"\\\"No one\\\" \\$1 #\\\\\" LOOKUP=\"id,name\"", editor::text);
    editor.placeCaretAfter("(MASK_");
    User.choose("Source", "Edit Field...");
    Dialogs.await("Field Editor");
    Ui.awaitEqual("stand_ins", () -> Widgets.value("Table:"));
    choose("Result column:", "nickname");
    Rows.under("MASK_CUSTOMER_NAME").await("B.", "\"No one\" $1 #\\");
    Screenshot.take("rule-field-editor");
    Dialogs.close("OK");
    RuleSteps.run("due.scl");
    assertEquals(
        List.of("ACCOUNT,CUSTOMER_NAME", "2,B.", "9,\"\"\"No one\"\" $1 #\\\""),
        workbench.read("out.csv").lines().toList());
  }

  /** Picks an entry once the list has it. */
  private static void choose(String label, String entry) {
    Ui.await(
        entry,
        () ->
            Widgets.after(label, Combo.class).limit(1).anyMatch(list -> list.indexOf(entry) >= 0));
    User.fill(label, entry);
  }
}
