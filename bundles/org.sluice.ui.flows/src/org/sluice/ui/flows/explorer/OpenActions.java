package org.sluice.ui.flows.explorer;

import java.util.Optional;
import org.eclipse.core.runtime.Adapters;
import org.eclipse.jface.action.Action;
import org.eclipse.jface.action.IMenuManager;
import org.eclipse.jface.viewers.IStructuredSelection;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.ui.IActionBars;
import org.eclipse.ui.navigator.CommonActionProvider;
import org.eclipse.ui.navigator.ICommonActionConstants;
import org.eclipse.ui.navigator.ICommonMenuConstants;
import org.eclipse.ui.part.ISetSelectionTarget;
import org.sluice.flow.edit.FlowPaths;
import org.sluice.flow.edit.Task;
import org.sluice.flow.model.flow.Step;
import org.sluice.ui.files.Editors;
import org.sluice.ui.wizards.page.Places;

/** Opens the diagram at a flow's row, also on a double click, or opens a step's own file. */
public final class OpenActions extends CommonActionProvider {
  @Override
  public void fillActionBars(IActionBars bars) {
    selected()
        .ifPresent(
            node -> bars.setGlobalActionHandler(ICommonActionConstants.OPEN, openDiagram(node)));
  }

  @Override
  public void fillContextMenu(IMenuManager menu) {
    selected()
        .ifPresent(
            node -> {
              menu.appendToGroup(ICommonMenuConstants.GROUP_OPEN, openDiagram(node));
              Adapters.of(node, Step.class)
                  .flatMap(step -> Task.of(step).file())
                  .map(
                      path ->
                          action(
                              "Open &Script",
                              () ->
                                  Editors.open(
                                      FlowPaths.resolve(Places.pathOf(node.file()), path)
                                          .normalize())))
                  .ifPresent(open -> menu.appendToGroup(ICommonMenuConstants.GROUP_OPEN, open));
            });
  }

  private Optional<FlowNode> selected() {
    return getContext().getSelection() instanceof IStructuredSelection selection
            && selection.getFirstElement() instanceof FlowNode node
        ? Optional.of(node)
        : Optional.empty();
  }

  private static Action openDiagram(FlowNode node) {
    return action(
        "&Open Flow Diagram",
        () ->
            Editors.open(
                Places.pathOf(node.file()),
                editor -> {
                  if (editor instanceof ISetSelectionTarget diagram) {
                    diagram.selectReveal(new StructuredSelection(node.part().stream().toList()));
                  }
                }));
  }

  private static Action action(String label, Runnable work) {
    return new Action(label) {
      @Override
      public void run() {
        work.run();
      }
    };
  }
}
