package org.sluice.ui.run;

import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.runtime.Adapters;
import org.eclipse.debug.core.ILaunch;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.ui.handlers.HandlerUtil;
import org.sluice.lang.source.FileKind;
import org.sluice.ui.CommandHandler;

/** Run &gt; Run: the job that is selected or being edited, or else the one that ran last. */
public final class RunHandler extends CommandHandler {
  @Override
  protected void run(ExecutionEvent event) {
    Optional<IFile> job = currentJob(event);
    ILaunch[] earlier = RunConfigurations.manager().getLaunches();
    if (job.isPresent()) {
      RunConfigurations.run(job.get());
    } else if (earlier.length > 0) {
      RunConfigurations.launch(earlier[earlier.length - 1].getLaunchConfiguration());
    } else {
      MessageDialog.openInformation(
          HandlerUtil.getActiveShell(event),
          "Run",
          "Open the job that you want to run, or select it in the Project Explorer.");
    }
  }

  static Optional<IFile> currentJob(ExecutionEvent event) {
    Stream<?> selected = HandlerUtil.getCurrentStructuredSelection(event).stream();
    return Stream.concat(selected, Stream.ofNullable(HandlerUtil.getActiveEditorInput(event)))
        .flatMap(candidate -> Adapters.of(candidate, IFile.class).stream())
        .filter(file -> FileKind.isJob(Path.of(file.getName())))
        .findFirst();
  }
}
