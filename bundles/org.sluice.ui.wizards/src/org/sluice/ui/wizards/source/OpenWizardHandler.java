package org.sluice.ui.wizards.source;

import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.ui.PlatformUI;
import org.sluice.ui.CommandHandler;
import org.sluice.ui.Wizards;

/** Opens, on what is selected, the wizard whose id a context menu gives as a parameter. */
public final class OpenWizardHandler extends CommandHandler {
  @Override
  protected void run(ExecutionEvent event) {
    Wizards.open(
        PlatformUI.getWorkbench().getNewWizardRegistry().findWizard(event.getParameter("wizard")));
  }
}
