package org.sluice.flow.edit;

import static java.util.Objects.requireNonNullElse;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import org.sluice.flow.model.flow.Arrow;
import org.sluice.flow.model.flow.Batch;
import org.sluice.flow.model.flow.Block;
import org.sluice.flow.model.flow.CommandStep;
import org.sluice.flow.model.flow.FlowFactory;
import org.sluice.flow.model.flow.Flowlet;
import org.sluice.flow.model.flow.JobStep;
import org.sluice.flow.model.flow.Placed;
import org.sluice.flow.model.flow.Snapshot;
import org.sluice.flow.model.flow.SqlStep;
import org.sluice.flow.model.flow.Step;
import org.sluice.flow.order.StepOrder;

/** Makes the parts of a flow, and finds them. */
public final class Flows {
  private static final FlowFactory FACTORY = FlowFactory.eINSTANCE;
  private static final int LONGEST_ID = 40;

  private Flows() {}

  /** A flow with one flowlet of the same name, which has only its Start block. */
  public static Batch batch(String name) {
    Batch batch = FACTORY.createBatch();
    batch.setName(name);
    batch.getFlowlets().add(flowlet(batch, name));
    return batch;
  }

  /** A flowlet and its Start block, with ids that are free in a flow. It is not added. */
  public static Flowlet flowlet(Batch batch, String name) {
    Flowlet flowlet = FACTORY.createFlowlet();
    flowlet.setId(freeId(batch, "flowlet"));
    flowlet.setName(name);
    flowlet.setStart(FACTORY.createStart());
    flowlet.getStart().setId(freeId(batch, "start"));
    return flowlet;
  }

  /** A step that has no id yet, as have the next two. The path is from {@link FlowPaths}. */
  public static JobStep job(String script) {
    JobStep step = FACTORY.createJobStep();
    step.setScript(script);
    return step;
  }

  public static SqlStep sql(String file, String connection) {
    SqlStep step = FACTORY.createSqlStep();
    step.setFile(file);
    step.setConnection(connection);
    return step;
  }

  public static CommandStep command(String line) {
    CommandStep step = FACTORY.createCommandStep();
    step.setCommand(line);
    return step;
  }

  public static Snapshot snapshot(String connection) {
    Snapshot snapshot = FACTORY.createSnapshot();
    snapshot.setConnection(connection);
    return snapshot;
  }

  /** An arrow that is not added. */
  public static Arrow arrow(Block from, Step to, boolean onFailure) {
    Arrow arrow = FACTORY.createArrow();
    arrow.setFrom(from);
    arrow.setTo(to);
    arrow.setOnFailure(onFailure);
    return arrow;
  }

  /** Gives a new step an id that is free in a flow, without adding it. */
  public static <S extends Step> S identified(Batch batch, S step) {
    String wish =
        step instanceof CommandStep ? "command" : label(step).replaceFirst("\\.\\w+$", "");
    step.setId(freeId(batch, wish));
    return step;
  }

  /** Adds a new step, with an arrow from the step that runs last. */
  public static <S extends Step> S append(Flowlet flowlet, S step) {
    List<Step> order = StepOrder.of(flowlet).steps();
    return follow(order.isEmpty() ? flowlet.getStart() : order.getLast(), step, false);
  }

  /** Adds a new step that runs if a block fails; for a Start block, if any of its steps does. */
  public static <S extends Step> S onFailure(Block block, S step) {
    return follow(block, step, true);
  }

  /** A step's name or, until it has one, what it runs. */
  public static String label(Step step) {
    if (!step.getName().isBlank()) {
      return step.getName();
    }
    String label =
        switch (Task.of(step)) {
          case Task.Script(String path) -> FlowPaths.fileName(path);
          case Task.Sql(String path, _) -> FlowPaths.fileName(path);
          case Task.Command(String line) -> line.strip().lines().findFirst().orElse("");
        };
    return label.isEmpty() ? requireNonNullElse(step.getId(), "step") : label;
  }

  /** All the parts of one type, in the file's order. */
  public static <T> List<T> all(Batch batch, Class<T> type) {
    var found = new ArrayList<T>();
    batch
        .eAllContents()
        .forEachRemaining(
            part -> {
              if (type.isInstance(part)) {
                found.add(type.cast(part));
              }
            });
    return found;
  }

  private static <S extends Step> S follow(Block block, S step, boolean onFailure) {
    var flowlet = (Flowlet) block.eContainer();
    flowlet.getSteps().add(identified((Batch) flowlet.eContainer(), step));
    flowlet.getArrows().add(arrow(block, step, onFailure));
    return step;
  }

  /** A text as a short word of plain letters, digits and hyphens; or another, if none are left. */
  public static String slug(String text, String otherwise) {
    String plain =
        Normalizer.normalize(text, Normalizer.Form.NFD)
            .replaceAll("\\p{M}", "")
            .toLowerCase(Locale.ROOT)
            .replaceAll("\\W+", "-");
    String slug = plain.substring(0, Math.min(LONGEST_ID, plain.length())).replaceAll("^-|-$", "");
    return slug.isEmpty() ? otherwise : slug;
  }

  private static String freeId(Batch batch, String wish) {
    String stem = slug(wish, "step");

    Set<String> taken =
        all(batch, Placed.class).stream().map(Placed::getId).collect(Collectors.toSet());
    String id = stem;
    for (int number = 2; taken.contains(id); number++) {
      id = stem + "-" + number;
    }
    return id;
  }
}
