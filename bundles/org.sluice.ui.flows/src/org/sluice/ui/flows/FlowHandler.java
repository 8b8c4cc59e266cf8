package org.sluice.ui.flows;

import java.nio.file.Path;
import java.util.Optional;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.jface.dialogs.MessageDialog;
import org.sluice.lang.source.FileKind;
import org.sluice.ui.CommandHandler;
import org.sluice.ui.Tasks;
import org.sluice.ui.run.RunHandler;

/** A command on the flow that is selected, or else is being edited. */
public abstract class FlowHandler extends CommandHandler {
  protected abstract void run(IFile flow, ExecutionEvent event) throws CoreException;

  @Override
  protected final void run(ExecutionEvent event) throws CoreException {
    Optional<IFile> flow = currentFlow(event);
    if (flow.isPresent()) {
      run(flow.get(), event);
    } else {
      tell("Open a flow, or select one in the Project Explorer.");
    }
  }

  public static Optional<IFile> currentFlow(ExecutionEvent event) {
    return RunHandler.candidates(event)
        .filter(file -> FileKind.isFlow(Path.of(file.getName())))
        .findFirst();
  }

  protected static void tell(String sentence) {
    MessageDialog.openInformation(Tasks.shell(), "Flow", sentence);
  }
}
