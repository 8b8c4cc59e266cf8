package org.sluice.ui.flows.explorer;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.runtime.IAdaptable;
import org.eclipse.emf.ecore.EObject;
import org.jspecify.annotations.Nullable;
import org.sluice.flow.edit.Flows;
import org.sluice.flow.model.flow.Arrow;
import org.sluice.flow.model.flow.Batch;
import org.sluice.flow.model.flow.Flowlet;
import org.sluice.flow.model.flow.Named;
import org.sluice.flow.model.flow.Step;
import org.sluice.flow.order.StepOrder;
import org.sluice.ui.run.PartOfFile;

/**
 * A row under a flow's file.
 *
 * @param part of one reading of the file; none if the row is a note
 */
public record FlowNode(IFile file, Optional<EObject> part, String label)
    implements IAdaptable, PartOfFile {

  static FlowNode of(IFile file, Named part) {
    return new FlowNode(file, Optional.of(part), part.eClass().getName() + ": " + part.getName());
  }

  /** A row that says why there are no others. */
  static FlowNode note(IFile file, String text) {
    return new FlowNode(file, Optional.empty(), text);
  }

  List<FlowNode> children() {
    return switch (part.orElse(null)) {
      case Batch batch -> batch.getFlowlets().stream().map(flowlet -> of(file, flowlet)).toList();
      case Flowlet flowlet -> stepsOf(flowlet);
      case null, default -> List.of();
    };
  }

  Object parent() {
    return part.map(EObject::eContainer)
        .<Object>map(container -> of(file, (Named) container))
        .orElse(file);
  }

  /** In the order in which they run, then the others. */
  private List<FlowNode> stepsOf(Flowlet flowlet) {
    var ordered = new LinkedHashSet<>(StepOrder.of(flowlet).steps());
    Set<Step> remedies =
        flowlet.getArrows().stream()
            .filter(Arrow::isOnFailure)
            .map(Arrow::getTo)
            .collect(Collectors.toSet());
    var nodes = new ArrayList<FlowNode>();
    ordered.forEach(step -> nodes.add(new FlowNode(file, Optional.of(step), Flows.label(step))));
    for (Step step : flowlet.getSteps()) {
      if (!ordered.contains(step)) {
        String role = remedies.contains(step) ? " (on failure)" : " (never reached)";
        nodes.add(new FlowNode(file, Optional.of(step), Flows.label(step) + role));
      }
    }
    return nodes;
  }

  @Override
  public <T> @Nullable T getAdapter(Class<T> type) {
    return part.filter(each -> type == Step.class && each instanceof Step)
        .map(type::cast)
        .orElse(null);
  }
}
