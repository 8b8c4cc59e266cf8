package org.sluice.ui.application;

import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.jface.dialogs.IDialogConstants;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.swt.graphics.Image;
import org.eclipse.ui.handlers.HandlerUtil;
import org.osgi.framework.FrameworkUtil;
import org.osgi.framework.Version;
import org.sluice.ui.CommandHandler;
import org.sluice.ui.Icon;

/** Help &gt; About Sluice. */
public final class AboutHandler extends CommandHandler {
  @Override
  protected void run(ExecutionEvent event) {
    Version version = FrameworkUtil.getBundle(getClass()).getVersion();
    String text =
        """
        Sluice %d.%d.%d

        An open workbench and engine for SortCL scripts.
        Built on the Eclipse Platform, running on Java %d.\
        """
            .formatted(
                version.getMajor(),
                version.getMinor(),
                version.getMicro(),
                Runtime.version().feature());
    new MessageDialog(
        HandlerUtil.getActiveShell(event),
        "About Sluice",
        null,
        text,
        MessageDialog.NONE,
        0,
        IDialogConstants.CLOSE_LABEL) {
      @Override
      public Image getImage() {
        return Icon.LOGO.image();
      }
    }.open();
  }
}
