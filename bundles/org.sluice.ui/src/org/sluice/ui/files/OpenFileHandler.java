package org.sluice.ui.files;

import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.handlers.HandlerUtil;
import org.sluice.ui.CommandHandler;
import org.sluice.ui.Forms;

/** File &gt; Open File. */
public final class OpenFileHandler extends CommandHandler {
  @Override
  protected void run(ExecutionEvent event) {
    open(HandlerUtil.getActiveShell(event));
  }

  public static void open(Shell parent) {
    Forms.chooseFile(parent, "Open File").ifPresent(Editors::open);
  }
}
