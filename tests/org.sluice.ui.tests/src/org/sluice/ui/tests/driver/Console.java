package org.sluice.ui.tests.driver;

import java.util.Optional;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.ui.console.IConsoleConstants;
import org.eclipse.ui.console.IConsoleView;
import org.eclipse.ui.console.TextConsole;

/** The Console view. */
public final class Console {
  private Console() {}

  public static void awaitText(String part) {
    Ui.awaitText(part, Console::text);
  }

  public static void awaitTitle(String part) {
    Ui.awaitText(part, () -> shown().map(TextConsole::getName).orElse(""));
  }

  public static String text() {
    return shown().map(console -> console.getDocument().get()).orElse("");
  }

  /** Waits until the last occurrence of this text is a link, and clicks it. */
  public static void clickLink(String label) {
    awaitText(label);
    int offset = Ui.read(Console::text).lastIndexOf(label);
    Ui.await("a link on " + label, () -> shown().orElseThrow().getHyperlink(offset) != null);
    StyledText widget = Ui.awaitPresent("the Console in front", Console::widget);
    Ui.run(() -> User.click(widget, offset));
  }

  private static Optional<StyledText> widget() {
    return Widgets.visible(StyledText.class)
        .filter(widget -> widget.getText().equals(text()))
        .findFirst();
  }

  private static Optional<TextConsole> shown() {
    return Optional.ofNullable((IConsoleView) Ui.page().findView(IConsoleConstants.ID_CONSOLE_VIEW))
        .map(view -> (TextConsole) view.getConsole());
  }
}
