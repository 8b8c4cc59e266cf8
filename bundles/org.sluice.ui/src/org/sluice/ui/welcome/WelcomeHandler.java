package org.sluice.ui.welcome;

import org.eclipse.core.commands.ExecutionEvent;
import org.sluice.ui.CommandHandler;
import org.sluice.ui.files.Editors;

/** Help &gt; Welcome. */
public final class WelcomeHandler extends CommandHandler {
  @Override
  protected void run(ExecutionEvent event) {
    WelcomePage.open(Editors.page());
  }
}
