package org.sluice.ui.welcome;

import org.eclipse.core.commands.ExecutionEvent;
import org.sluice.ui.CommandHandler;

/** Sluice &gt; Open the Examples. */
public final class OpenExamplesHandler extends CommandHandler {
  @Override
  protected void run(ExecutionEvent event) {
    Examples.open(_ -> {});
  }
}
