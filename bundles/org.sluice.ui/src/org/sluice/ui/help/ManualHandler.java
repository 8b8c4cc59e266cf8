package org.sluice.ui.help;

import java.nio.file.Path;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.Platform;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.swt.program.Program;
import org.osgi.framework.FrameworkUtil;
import org.sluice.ui.CommandHandler;
import org.sluice.ui.Installation;
import org.sluice.ui.Tasks;

/** Help &gt; Manual, which opens in the user's browser. */
public final class ManualHandler extends CommandHandler {
  @Override
  protected void run(ExecutionEvent event) throws CoreException {
    Path folder =
        Platform.getStateLocation(FrameworkUtil.getBundle(getClass())).toPath().resolve("manual");
    var pages = new ManualPages(Installation.home().normalize(), folder);
    Tasks.run("Open the manual", _ -> pages.write(), ManualHandler::show);
  }

  private static void show(Path page) {
    if (!Program.launch(page.toString())) {
      MessageDialog.openInformation(
          Tasks.shell(), "Manual", "No browser is set up. The manual starts at " + page);
    }
  }
}
