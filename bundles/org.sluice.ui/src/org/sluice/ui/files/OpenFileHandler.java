package org.sluice.ui.files;

import java.nio.file.Path;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.FileDialog;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.handlers.HandlerUtil;
import org.sluice.ui.CommandHandler;

/** File &gt; Open File. */
public final class OpenFileHandler extends CommandHandler {
  @Override
  protected void run(ExecutionEvent event) {
    open(HandlerUtil.getActiveShell(event));
  }

  public static void open(Shell parent) {
    var dialog = new FileDialog(parent, SWT.OPEN);
    dialog.setText("Open File");
    dialog.openDialog().map(Path::of).ifPresent(Editors::open);
  }
}
