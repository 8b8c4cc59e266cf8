package org.sluice.ui.run;

import java.util.List;
import java.util.Optional;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.resources.IFile;
import org.eclipse.debug.ui.DebugUITools;
import org.eclipse.debug.ui.IDebugUIConstants;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.handlers.HandlerUtil;
import org.sluice.ui.CommandHandler;
import org.sluice.ui.Tasks;
import org.sluice.ui.files.WorkspaceFiles;
import org.sluice.ui.scripts.FileChanges;

/** Run &gt; Run Configurations, opened on the current job's. */
public final class ConfigureRunsHandler extends CommandHandler {
  @Override
  protected void run(ExecutionEvent event) {
    Optional<IFile> job = RunHandler.currentJob(event);
    Shell shell = HandlerUtil.getActiveWorkbenchWindow(event).getShell();
    Tasks.run(
        "Open the run configurations",
        _ -> job.isPresent() ? List.of(RunConfigurations.findOrCreate(job.get())) : List.of(),
        selected -> {
          DebugUITools.openLaunchConfigurationDialogOnGroup(
              shell, new StructuredSelection(selected), IDebugUIConstants.ID_RUN_LAUNCH_GROUP);
          // Other variables change what the script means, and so its preview.
          job.flatMap(WorkspaceFiles::pathOf).ifPresent(FileChanges::announce);
        });
  }
}
