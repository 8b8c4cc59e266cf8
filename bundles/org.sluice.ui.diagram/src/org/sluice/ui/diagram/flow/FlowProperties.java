package org.sluice.ui.diagram.flow;

import java.util.stream.Collectors;
import org.eclipse.emf.ecore.EAttribute;
import org.eclipse.emf.ecore.EObject;
import org.sluice.flow.diagram.FlowEdits;
import org.sluice.flow.edit.Flows;
import org.sluice.flow.model.flow.Arrow;
import org.sluice.flow.model.flow.Batch;
import org.sluice.flow.model.flow.CommandStep;
import org.sluice.flow.model.flow.FlowPackage;
import org.sluice.flow.model.flow.JobStep;
import org.sluice.flow.model.flow.Named;
import org.sluice.flow.model.flow.Placed;
import org.sluice.flow.model.flow.Snapshot;
import org.sluice.flow.model.flow.SqlStep;
import org.sluice.flow.model.flow.Step;
import org.sluice.ui.diagram.PropertyList;

/** The properties of a flow's parts. Each change is a command. */
final class FlowProperties {
  private final FlowEdits edits;
  private final EObject part;
  private final PropertyList list;

  private FlowProperties(FlowEdits edits, EObject part) {
    this.edits = edits;
    this.part = part;
    this.list = new PropertyList(part);
  }

  static PropertyList of(FlowEdits edits, EObject part) {
    var properties = new FlowProperties(edits, part);
    properties.fill();
    return properties.list;
  }

  private void fill() {
    if (part instanceof Named) {
      text("Name", FlowPackage.Literals.NAMED__NAME);
    }
    switch (part) {
      case Batch batch -> {
        list.flag(
            "One run at a time",
            batch::isExclusive,
            on -> edits.set(batch, FlowPackage.Literals.BATCH__EXCLUSIVE, on));
        list.fact(
            "Read from a snapshot",
            batch.getSnapshots().stream()
                .map(Snapshot::getConnection)
                .collect(Collectors.joining(", ")));
      }
      case JobStep _ -> text("Script", FlowPackage.Literals.JOB_STEP__SCRIPT);
      case CommandStep _ -> text("Command", FlowPackage.Literals.COMMAND_STEP__COMMAND);
      case SqlStep _ -> {
        text("File", FlowPackage.Literals.SQL_STEP__FILE);
        text("Connection", FlowPackage.Literals.SQL_STEP__CONNECTION);
      }
      case Arrow arrow ->
          list.fact("From", arrow.getFrom() instanceof Step step ? Flows.label(step) : "Start")
              .fact("To", Flows.label(arrow.getTo()))
              .fact("Followed", arrow.isOnFailure() ? "On failure" : "On success");
      default -> {}
    }
    if (part instanceof Placed placed) {
      list.fact("Id", placed.getId());
    }
  }

  private void text(String name, EAttribute attribute) {
    list.text(
        name, () -> (String) part.eGet(attribute), value -> edits.set(part, attribute, value));
  }
}
