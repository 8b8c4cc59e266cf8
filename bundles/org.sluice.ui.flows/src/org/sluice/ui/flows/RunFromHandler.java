package org.sluice.ui.flows;

import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.runtime.Adapters;
import org.eclipse.ui.handlers.HandlerUtil;
import org.sluice.flow.model.flow.Step;
import org.sluice.ui.run.RunConfigurations;

/** Runs a flow from the step that is selected. */
public final class RunFromHandler extends FlowHandler {
  @Override
  protected void run(IFile flow, ExecutionEvent event) {
    Adapters.of(HandlerUtil.getCurrentStructuredSelection(event).getFirstElement(), Step.class)
        .ifPresentOrElse(
            step -> RunConfigurations.runFrom(flow, step.getId()),
            () -> tell("Select the step at which the flow is to start."));
  }
}
