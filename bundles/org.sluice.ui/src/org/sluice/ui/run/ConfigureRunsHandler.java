package org.sluice.ui.run;

import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.jface.viewers.StructuredSelection;
import org.sluice.ui.CommandHandler;

/** Run &gt; Run Configurations, opened on the current job's. */
public final class ConfigureRunsHandler extends CommandHandler {
  @Override
  protected void run(ExecutionEvent event) {
    RunHandler.currentJob(event)
        .ifPresentOrElse(
            RunConfigurations::configure,
            () -> RunConfigurations.openDialog(StructuredSelection.EMPTY));
  }
}
