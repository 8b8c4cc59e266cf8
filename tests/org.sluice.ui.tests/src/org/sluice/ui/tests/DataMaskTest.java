package org.sluice.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.sluice.ui.tests.RuleSteps.assertMatches;
import static org.sluice.ui.tests.RuleSteps.awaitExample;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Event;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.sluice.ui.tests.driver.Dialogs;
import org.sluice.ui.tests.driver.Editor;
import org.sluice.ui.tests.driver.Rows;
import org.sluice.ui.tests.driver.Screenshot;
import org.sluice.ui.tests.driver.Ui;
import org.sluice.ui.tests.driver.User;
import org.sluice.ui.tests.driver.Widgets;
import org.sluice.ui.tests.driver.Workbench;

/** Masks and varies a table of customers, rule by rule, and then follows a new column. */
class DataMaskTest {
  private static final String JOB =
      """
      /INFILE="customers;DSN=shop" /PROCESS=ODBC
          /FIELD=(ID, TYPE=WHOLE_NUMBER)
          /FIELD=(NAME)
          /FIELD=(STREET)
          /FIELD=(HOUSE, TYPE=WHOLE_NUMBER)
          /FIELD=(EMAIL)
          /FIELD=(SINCE, TYPE=ISO_DATE)
      /REPORT
      /OUTFILE=masked.csv /PROCESS=CSV
      """;

  @RegisterExtension final Workbench workbench = new Workbench();

  @Test
  void masksEachColumnAndReconcilesANewOne() throws Exception {
    var shop = new SqliteFile(workbench.path("shop.db"));
    shop.execute(
        "CREATE TABLE customers (ID INTEGER, NAME TEXT, STREET TEXT, HOUSE INTEGER, EMAIL TEXT, SINCE DATE)",
        """
        INSERT INTO customers VALUES
          (1, 'Marguerite', 'Uferweg Süd', 68, 'ida.berg@example.org', '2014-04-14'),
          (2, 'Bo', 'Rue Haute', 2, 'bo@example.com', '2011-01-14')
        """);
    workbench.write("connections.json", "{\"shop\": {\"url\": \"jdbc:sqlite:shop.db\"}}");
    RuleSteps.openLayout(Editor.open(workbench.write("mask.scl", JOB)));

    maskNames();
    varyStreets();
    varyNumbers();
    maskAddresses();
    varyDates();
    Dialogs.close("OK");
    RuleSteps.run("mask.scl");
    checkOutput();

    shop.execute("ALTER TABLE customers ADD PHONE TEXT DEFAULT '555-0142'");
    User.choose("Sluice", "Reconcile...");
    Dialogs.next("Differences");
    Rows.under("Change").await("added");
    Dialogs.close("Finish");
    Ui.awaitText("/FIELD=(PHONE", Editor.awaitActive("mask.scl")::text);
    Files.delete(workbench.path("masked.csv"));
    RuleSteps.run("mask.scl");
    Ui.await("the second run's target", () -> Files.exists(workbench.path("masked.csv")));
    checkOutput();
  }

  private static void maskNames() {
    create("NAME", "Masking");
    awaitExample("replace_chars(NAME, \"*\")", "\\*{10}");
    User.fill("Mask character:", "$");
    User.tick("Keep one end");
    User.fill("How many:", "3");
    awaitExample("mask(NAME, \"\\$\", \"KEEP_LAST\", 3)", "\\${7}ite");
    Screenshot.take("rule-one-end");
    User.tick("Define mask");
    RuleSteps.EXAMPLE.await("", "");
    User.fill("Start position:", "7");
    User.fill("Length:", "82");
    User.click("Add to Table");
    RuleSteps.EXAMPLE.await("Margue$$$$", "Bo");
    Ui.awaitText("The mask misses some values", Widgets::words);
    Screenshot.take("rule-masking");
    Dialogs.close("Finish");
  }

  private static void varyStreets() {
    create("STREET", "Pattern Variance");
    awaitExample("pattern_variance(STREET)", "(?!Uferweg)[A-Z][a-z]{6} \\p{L}{3}");
    User.fill("Variance:", "Preserve");
    Dialogs.awaitMessage("Every place is preserved");
    User.click("Add Section");
    User.fill("Variance:", "String");
    Dialogs.awaitMessage("Enter the choices for the places 7-");
    User.fill("Choices:", "Road|Lane");
    dragFirstHandleToTheStart();
    awaitExample(
        "pattern_variance(STREET, \"1:PRESERVE\", \"2-:STRING:Road|Lane\")", "U(Road|Lane)");
    User.press("ARROW_RIGHT");
    User.click("Add Section");
    User.fill("Ends at place:", "4");
    User.fill("Variance:", "Character");
    User.fill("Choices:", "0-9");
    awaitExample(
        "pattern_variance(STREET, \"1:PRESERVE\", \"2-4:CHARACTER:0-9\", \"5-:STRING:Road|Lane\")",
        "U\\d{3}(Road|Lane)");
    Screenshot.take("rule-pattern");
    Dialogs.close("Finish");
  }

  private static void dragFirstHandleToTheStart() {
    Canvas slider =
        Ui.awaitPresent(
            "the slider", () -> Widgets.after("Sample value:", Canvas.class).findFirst());
    Ui.run(
        () -> {
          var pointer = new Event();
          while (slider.getCursor() == null && pointer.x++ < slider.getSize().x) {
            slider.notifyListeners(SWT.MouseMove, pointer);
          }
          slider.notifyListeners(SWT.MouseDown, pointer);
          slider.notifyListeners(SWT.MouseMove, new Event());
          slider.notifyListeners(SWT.MouseUp, new Event());
        });
  }

  private static void varyNumbers() {
    create("ID", "Numeric Variance");
    User.select("Anywhere in a range");
    User.fill("Min:", "500");
    Dialogs.awaitMessage("The max must not lie before the min");
    User.fill("Max:", "599");
    awaitExample("numeric_variance(ID, \"RANGE\", 500, 599)", "5\\d\\d");
    Dialogs.close("Finish");

    create("HOUSE", "Numeric Variance");
    awaitExample("numeric_variance(HOUSE, \"PERCENT\", 10)", "6[2-9]|7[0-4]");
    User.select("Fixed");
    User.fill("Amount:", "5");
    User.fill("Min:", "1");
    User.fill("Max:", "65");
    awaitExample("numeric_variance(HOUSE, \"FIXED\", 5, 1, 65)", "6[3-5]");
    Screenshot.take("rule-numeric");
    Dialogs.close("Finish");
  }

  private static void maskAddresses() {
    create("EMAIL", "E-mail Mask");
    RuleSteps.EXAMPLE.await("********@*******.***", "**@*******.***");
    User.select("Keep first");
    User.fill("Count:", "2");
    RuleSteps.EXAMPLE.await("id******@*******.***", "**@*******.***");
    Screenshot.take("rule-email");
    Dialogs.close("Finish");
  }

  private static void varyDates() {
    openWizard("SINCE");
    Ui.await(
        "only the kinds for dates",
        () ->
            Widgets.treeRows().contains("Date Variance")
                && !Widgets.treeRows().contains("Masking"));
    Screenshot.take("rule-kinds");
    RuleSteps.begin("Date Variance", "SINCE");
    User.select("Months");
    User.fill("Amount:", "2");
    User.fill("Min:", "2010-01-01");
    User.fill("Max:", "2020-01-01");
    awaitExample(
        "date_variance(SINCE, \"MONTHS\", 2, \"2010-01-01\", \"2020-01-01\")",
        "2014-0[2-6]-\\d\\d");
    Screenshot.take("rule-date");
    Dialogs.close("Finish");
  }

  private void checkOutput() throws IOException {
    List<String> lines = workbench.read("masked.csv").lines().toList();
    assertEquals(3, lines.size());
    assertEquals("ID,NAME,STREET,HOUSE,EMAIL,SINCE", lines.getFirst());
    assertMatches(
        "5\\d\\d,Margue\\${4},U\\d{3}(Road|Lane),6[3-5],id\\*{6}@\\*{7}\\.\\*{3},2014-0[2-6]-\\d\\d",
        lines.get(1));
    assertMatches(
        "5\\d\\d,Bo,R\\d\\d (Road|Lane),[1-7],\\*\\*@\\*{7}\\.\\*{3},(2010-1[12]|2011-0[1-3])-\\d\\d",
        lines.get(2));
  }

  private static void create(String field, String kind) {
    openWizard(field);
    User.clickTreeRow(kind);
    Dialogs.next(kind);
  }

  private static void openWizard(String field) {
    RuleSteps.TARGET.chooseOn(field, "Apply Rule", "Create Rule...");
  }
}
