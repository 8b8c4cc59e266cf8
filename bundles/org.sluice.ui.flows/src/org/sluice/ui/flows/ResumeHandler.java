package org.sluice.ui.flows;

import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.resources.IFile;
import org.sluice.ui.files.WorkspaceFiles;
import org.sluice.ui.run.FlowRuns;
import org.sluice.ui.run.RunConfigurations;

/** Run &gt; Resume Flow: runs it again from the step at which it stopped. */
public final class ResumeHandler extends FlowHandler {
  @Override
  protected void run(IFile flow, ExecutionEvent event) {
    WorkspaceFiles.pathOf(flow)
        .flatMap(FlowRuns::stoppedAt)
        .ifPresentOrElse(
            step -> RunConfigurations.runFrom(flow, step),
            () ->
                tell(
                    flow.getName()
                        + " has not stopped at a step. Choose Run, or Run From This Step on a step."));
  }
}
