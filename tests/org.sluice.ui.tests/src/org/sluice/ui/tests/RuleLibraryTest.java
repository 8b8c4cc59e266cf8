package org.sluice.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.sluice.ui.tests.RuleSteps.RULES;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.eclipse.core.resources.IFile;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.ide.IDE;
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

class RuleLibraryTest {
  private static final String FILE = "library.rules";
  private static final String LIBRARY =
      """
      <?xml version="1.0" encoding="UTF-8"?>
      <rules:Library xmlns:rules="urn:sluice:rules" version="1">
        <rule name="Cards" description="Shows the last four digits">
          <call function="replace_chars">
            <argument>*</argument>
            <argument>1</argument>
            <argument>12</argument>
          </call>
          <matcher name="CARD\\d*"/>
        </rule>
        <rule name="Ages">
          <range low="18" high="99"/>
        </rule>
      </rules:Library>
      """;
  private static final String JOB =
      """
      /INFILE=cards.csv /PROCESS=CSV /FIELD=(CARD)
      /REPORT
      /OUTFILE=out.csv /PROCESS=CSV
          /FIELD=(MASK_CARD=replace_chars(CARD, "*", 1, 12)) # for the help desk
      """;

  @RegisterExtension final Workbench workbench = new Workbench();

  @Test
  void editsUndoesAndSaves() throws Exception {
    IEditorPart editor = open(LIBRARY);
    RuleSteps.awaitFirstExample("\\*{12}1111");
    Screenshot.take("rule-library");

    User.click("Move Down");
    RULES.await("Ages", "Cards");
    User.click("Remove");
    RULES.await("Ages");
    assertTrue(Ui.read(editor::isDirty));
    User.choose("Edit", "Undo Remove Cards");
    RULES.await("Ages", "Cards");
    User.choose("Edit", "Undo Move Cards");
    RULES.await("Cards", "Ages");
    assertFalse(Ui.read(editor::isDirty));
    User.choose("Edit", "Redo Move Cards");
    RULES.await("Ages", "Cards");

    User.choose("Sluice", "New Field Rule...");
    User.fill("Rule name:", "cards");
    Dialogs.awaitMessage("has a rule named Cards already");
    RuleSteps.begin("Fake Value", "Towns");
    User.select("City");
    RuleSteps.awaitExample("fake(\"city\")", "\\w+");
    Screenshot.take("rule-fake");
    Dialogs.close("Finish");
    RULES.await("Ages", "Cards", "Towns");
    assertEquals(LIBRARY, workbench.read(FILE));

    save(editor);
    RuleSteps.assertMatches("(?s).*Ages.*Cards.*Towns.*", workbench.read(FILE));
  }

  @Test
  void offersToUpdateTheUsesOfAnEditedRule() throws Exception {
    workbench.write("cards.csv", "CARD\n4000123412349876\n");
    workbench.write("job.scl", JOB);
    String other = JOB.replace("1, 12", "1, 11");
    workbench.write("other.scl", other);
    IEditorPart editor = open(LIBRARY);

    RULES.open("Cards");
    RuleSteps.begin("Masking", "Card numbers");
    Rows.under("Length").await("12");
    User.tick("Predefined");
    String call = "mask(%s, \"*\", \"KEEP_LAST\", 4, \"KEEP_FORMAT\")";
    RuleSteps.awaitExample(call.formatted("FIELD"), "\\*{12}1111");
    Screenshot.take("rule-predefined");
    Dialogs.close("Finish");
    save(editor);

    Dialogs.await("Update Uses");
    Rows.under("Script").await("job.scl");
    RuleSteps.awaitFirstExample("\\*{12}9876");
    Screenshot.take("rule-uses");
    Dialogs.close("OK");
    Ui.awaitEqual(
        JOB.replace("replace_chars(CARD, \"*\", 1, 12)", call.formatted("CARD")),
        () -> workbench.read("job.scl"));
    assertEquals(other, workbench.read("other.scl"));
  }

  @Test
  void followsItsFileUnlessItHasChangesOfItsOwn() throws Exception {
    IEditorPart editor = open(LIBRARY);
    workbench.write(FILE, LIBRARY.replace("Ages", "Years"));
    RULES.await("Cards", "Years");

    User.click("Remove");
    RULES.await("Years");
    workbench.write(FILE, LIBRARY);
    Ui.awaitText("The file has changed", Widgets::words);
    Screenshot.take("rule-conflict");
    User.choose("File", "Save");
    Dialogs.await("Save the Rule Library");
    Dialogs.close("Cancel");
    assertEquals(LIBRARY, workbench.read(FILE));
    User.click("Discard My Changes and Reload");
    RULES.await("Cards", "Ages");

    IFile moved = workbench.project().getFile("team.rules");
    workbench.project().getFile(FILE).move(moved.getFullPath(), true, null);
    Ui.awaitEqual("team.rules", editor::getTitle);
    moved.delete(true, null);
    Ui.awaitEqual(0, () -> Ui.page().getEditorReferences().length);
  }

  @Test
  void neverOverwritesANewerLibrary() throws Exception {
    String newer = LIBRARY.replace("version=\"1\"", "version=\"2\"");
    open(LIBRARY);
    User.click("Remove");
    workbench.write(FILE, newer);
    Ui.awaitText("use a newer Sluice", Widgets::words);

    User.choose("File", "Save");
    Dialogs.await("Save the Rule Library");
    Dialogs.close("OK");
    User.click("Discard My Changes and Reload");
    RULES.await();
    User.choose("Sluice", "New Field Rule...");

    Dialogs.awaitMessage("library.rules: this rule library has format 2");
    assertFalse(Dialogs.isEnabled("Next >"));
    assertEquals(newer, workbench.read(FILE));
  }

  @Test
  void appliesARuleToAThousandColumnsOfAnOpenScript() throws Exception {
    Editor editor = openWideJob();
    String job = Ui.read(editor::text);

    User.choose("Sluice", "Apply Rules...");
    Dialogs.next("Changes");
    RuleSteps.awaitFirstExample("\\*{12}9876");
    Rows.under("Field").tick("CARD1", false);
    Dialogs.close("Finish");

    Ui.awaitEqual(999L, () -> editor.text().lines().filter(line -> line.contains("MASK_")).count());
    assertFalse(Ui.read(editor::text).contains("MASK_CARD1="));
    User.choose("Edit", "Undo Apply Rules");
    Ui.awaitEqual(job, editor::text);
  }

  @Test
  void browsesTheRulesThatFitOneOfAThousandColumns() throws Exception {
    Editor editor = openWideJob();
    workbench.write(
        FILE,
        LIBRARY.replace("<range low=\"18\" high=\"99\"/>", "<call function=\"enc_fp_number\"/>"));
    RuleSteps.openLayout(editor);
    RuleSteps.TARGET.chooseOn("CARD0", "Apply Rule", "Create Rule...");
    RuleSteps.begin("Set File", "Unwanted");
    User.fill("Set file:", "cards.set");
    User.fill("Search field:", "CARD999");
    Ui.awaitEqual("SET=\"cards.set\" [CARD999]", () -> Widgets.value("In the script:"));
    Dialogs.close("Cancel");

    User.click("Browse Rule...");
    Dialogs.await("Browse Rule");
    RULES.await("Cards");
    RuleSteps.awaitFirstExample("\\*{12}9876");
    Screenshot.take("rule-browse");
    RULES.open("Cards");
    Dialogs.await("Target Field Layout");
    Dialogs.close("OK");

    Ui.awaitText("MASK_CARD0=replace_chars(CARD0, \"*\", 1, 12)", editor::text);
  }

  private Editor openWideJob() throws Exception {
    List<String> names = IntStream.range(0, 1000).mapToObj(number -> "CARD" + number).toList();
    String fields = names.stream().map("/FIELD=(%s)\n"::formatted).collect(Collectors.joining());
    String job =
        "/INFILE=wide.csv /PROCESS=CSV\n"
            + fields
            + "/REPORT\n/OUTFILE=out.csv /PROCESS=CSV\n"
            + fields;
    workbench.write(FILE, LIBRARY);
    workbench.write(
        "wide.csv", String.join(",", names) + "\n" + "4000123412349876,".repeat(999) + "\n");
    return Editor.open(workbench.write("wide.scl", job));
  }

  private IEditorPart open(String library) throws Exception {
    IFile file = workbench.write(FILE, library);
    IEditorPart editor = Ui.read(() -> IDE.openEditor(Ui.page(), file));
    RULES.await("Cards", "Ages");
    return editor;
  }

  private static void save(IEditorPart editor) {
    User.choose("File", "Save");
    Ui.await("the library to be saved", () -> !editor.isDirty());
  }
}
