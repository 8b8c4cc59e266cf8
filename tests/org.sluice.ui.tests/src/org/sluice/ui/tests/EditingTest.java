package org.sluice.ui.tests;

import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.sluice.ui.tests.Scripts.JOB;
import static org.sluice.ui.tests.Scripts.LAYOUT;

import java.util.List;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.jface.text.source.projection.ProjectionViewer;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.graphics.Color;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.sluice.ui.tests.driver.Editor;
import org.sluice.ui.tests.driver.Ui;
import org.sluice.ui.tests.driver.User;
import org.sluice.ui.tests.driver.Widgets;
import org.sluice.ui.tests.driver.Workbench;

class EditingTest {
  @RegisterExtension final Workbench workbench = new Workbench();

  private Editor editor;

  @BeforeEach
  void openJob() throws CoreException {
    workbench.write("people.ddf", LAYOUT);
    editor = Editor.open(workbench.write("job.scl", JOB));
  }

  @Test
  void completionOffersAFieldOfAnIncludedLayout() {
    editor.select("BALANCE");
    User.type("CA");
    User.press("M1+SPACE");
    User.pick("CARD");

    Ui.awaitEqual(JOB.replace("KEY=BALANCE", "KEY=CARD"), editor::text);
  }

  @Test
  void aSlashOffersStatementsAndTypingNarrowsThem() {
    editor.placeCaretAfter("BALANCE");
    User.type("\n/");
    Ui.await("the statements", () -> Widgets.choices().size() > 1);
    User.type("nodup");
    Ui.await("one statement", () -> Widgets.choices().size() == 1);
    User.pick("/NODUPLICATES");

    Ui.awaitEqual(JOB.replace("BALANCE", "BALANCE\n    /NODUPLICATES"), editor::text);
  }

  @Test
  void hoverTellsAFieldsTypeAndOrigin() {
    editor.placeCaretAfter("KEY=BAL");
    User.press("F2");

    Ui.await(
        "the hover",
        () ->
            Widgets.visible(StyledText.class)
                .map(StyledText::getText)
                .anyMatch(
                    text ->
                        text.startsWith("BALANCE")
                            && text.contains("NUMERIC")
                            && text.contains("people.ddf")));
  }

  @Test
  void commentsALineOutAndInAgain() {
    editor.select("/SORT\n    /KEY");
    User.press("M1+/");
    Ui.awaitEqual(JOB.replace("/SORT\n    /KEY", "# /SORT\n#     /KEY"), editor::text);

    User.press("M1+/");
    Ui.awaitEqual(JOB, editor::text);
  }

  @Test
  void formatsInOneStepOfUndo() {
    editor.select("\n    /KEY=");
    User.type(" /KEY = ");
    String untidy = Ui.read(editor::text);

    User.choose("Source", "Format");
    Ui.awaitEqual(JOB, editor::text);

    User.press("M1+Z");
    Ui.awaitEqual(untidy, editor::text);
  }

  @Test
  void colorsFollowAnEditToTheEndOfItsEffect() {
    Color function = Ui.read(() -> colorOf("toupper"));
    assertNotEquals(function, Ui.read(() -> colorOf("/SORT")));

    editor.placeCaretAfter("masked.txt\n");
    User.type("#");
    Ui.awaitEqual(Ui.read(() -> colorOf("#")), () -> colorOf("toupper"));

    User.press("BS");
    Ui.awaitEqual(function, () -> colorOf("toupper"));
  }

  @Test
  void jumpsToTheMatchingBracket() {
    editor.placeCaretAfter("replace_chars(");
    User.press("M1+M2+P");

    Ui.awaitEqual(JOB.indexOf("), POSITION=2"), () -> editor.viewer().getSelectedRange().x);
  }

  @Test
  void foldsEachSection() {
    var viewer = (ProjectionViewer) editor.viewer();

    Ui.awaitEqual(
        List.of("/INFILE=people.txt", "/SORT", "/OUTFILE=masked.txt"),
        () -> {
          viewer.doOperation(ProjectionViewer.COLLAPSE_ALL);
          return viewer.getTextWidget().getText().lines().filter(line -> !line.isEmpty()).toList();
        });
  }

  @Test
  void theOutlineFollowsEditsAndLeadsToTheText() {
    editor.select("HIDDEN");
    User.type("SECRET");
    User.clickTreeRow("SECRET");

    Ui.awaitEqual("SECRET", editor::selection);
  }

  private Color colorOf(String word) {
    StyledText text = editor.viewer().getTextWidget();
    return text.getStyleRangeAtOffset(text.getText().indexOf(word)).foreground;
  }
}
