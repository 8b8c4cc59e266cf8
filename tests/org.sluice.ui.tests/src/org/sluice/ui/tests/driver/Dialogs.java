package org.sluice.ui.tests.driver;

import org.eclipse.jface.dialogs.TitleAreaDialog;
import org.eclipse.jface.wizard.WizardDialog;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Shell;

/** The dialog or wizard in front. */
public final class Dialogs {
  private Dialogs() {}

  /** Waits until the dialog in front has this title. */
  public static void await(String title) {
    Ui.awaitEqual(title, () -> Widgets.front().getText());
    Stopwatch.note("Open " + title);
  }

  public static void awaitClosed(String title) {
    Ui.await(title + " to close", () -> Widgets.dialog(title).isEmpty());
  }

  /** Waits until the wizard in front shows the page with this title. */
  public static void awaitPage(String title) {
    Ui.awaitEqual(
        title,
        () ->
            Widgets.front().getData() instanceof WizardDialog wizard
                ? wizard.getCurrentPage().getTitle()
                : Widgets.front().getText());
    Stopwatch.note("Page " + title);
  }

  /** Clicks Next, and waits for the page with this title. */
  public static void next(String title) {
    User.click("Next >");
    awaitPage(title);
  }

  public static void back(String title) {
    User.click("< Back");
    awaitPage(title);
  }

  /** Clicks a button that closes the dialog in front, such as OK, and waits until it has. */
  public static void close(String button) {
    Shell dialog = Ui.read(Widgets::front);
    String title = Ui.read(dialog::getText);
    User.click(button);
    Ui.await("the dialog to close", dialog::isDisposed);
    Stopwatch.note(button + " in " + title);
  }

  /** Waits until the message under the title holds this text. */
  public static void awaitMessage(String part) {
    Ui.awaitText(
        part,
        () ->
            Widgets.front().getData() instanceof TitleAreaDialog dialog
                ? dialog.getErrorMessage() + "\n" + dialog.getMessage()
                : "");
  }

  public static boolean isEnabled(String button) {
    return Ui.awaitPresent(button, () -> Widgets.button(button).map(Button::isEnabled));
  }
}
