package org.sluice.flow.diagram;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.sluice.flow.mapping.FieldPaths;
import org.sluice.flow.model.mapping.Link;
import org.sluice.flow.model.mapping.Mapping;
import org.sluice.flow.model.mapping.Row;
import org.sluice.flow.model.mapping.Stage;
import org.sluice.flow.model.mapping.StageKind;
import org.sluice.flow.scene.Box;
import org.sluice.flow.scene.Figure;
import org.sluice.flow.scene.Point;
import org.sluice.flow.scene.Scene;
import org.sluice.flow.scene.Shape;
import org.sluice.flow.scene.Trace;

/**
 * Draws a mapping from left to right. The labels of a card's rows stand in a gutter on its left,
 * which the layout counts as part of the card, so that nothing can cross them.
 */
public final class MappingDiagram {
  private static final double ACROSS = 44;
  private static final double DOWN = 20;

  /** The straight run of an arrow before its label or its head. */
  private static final double RUN = 10;

  private static final double LEAST_LOOP = 18;
  private static final double MOST_LOOP = 36;

  private final Mapping mapping;
  private final Sheet sheet = new Sheet();
  private final Layers<Stage> layers = new Layers<>(Sheet.ORIGIN, ACROSS, DOWN, Cards.ROW - 1);
  private final Map<Stage, StageLook> looks = new LinkedHashMap<>();
  private final Map<StageKind, Double> widths = new EnumMap<>(StageKind.class);
  private final Map<Row, Double> heights = new HashMap<>();
  private final List<Runnable> drawing = new ArrayList<>();

  private MappingDiagram(Mapping mapping) {
    this.mapping = mapping;
  }

  public static Scene of(Mapping mapping) {
    var diagram = new MappingDiagram(mapping);
    if (!mapping.getStages().isEmpty()) {
      diagram.draw();
    }
    return diagram.sheet.scene(mapping.getName(), mapping.getErrors());
  }

  private void draw() {
    for (Stage stage : mapping.getStages()) {
      var look = new StageLook(stage);
      looks.put(stage, look);
      widths.merge(stage.getKind(), look.width(), Math::max);
    }
    looks.forEach(this::add);
    mapping.getLinks().forEach(this::add);
    linkLooseStages();
    all(StageKind.OUTPUT).forEach(layers::putLast);
    layers.run();
    drawing.forEach(Runnable::run);
  }

  private void add(Stage stage, StageLook look) {
    double gutter = look.overhang() + (isReached(stage) ? RUN : 0);
    layers.add(stage, gutter + widthOf(stage), look.height(widthOf(stage)));
    for (int i = 0; i < stage.getRows().size(); i++) {
      heights.put(stage.getRows().get(i), StageLook.heightOfRow(i));
    }
    drawing.add(() -> look.draw(cardOf(stage), sheet));
  }

  private static boolean isReached(Stage stage) {
    boolean mayBeFirst = stage.getKind() == StageKind.INPUT || stage.getKind() == StageKind.SET;
    return !mayBeFirst || stage.getRows().stream().anyMatch(row -> !row.getIncoming().isEmpty());
  }

  private void add(Link link) {
    Row source = link.getSource();
    Row target = link.getTarget();
    Pen pen = penOf(link);
    String description = source.getName() + " to " + target.getName() + ": " + pen.meaning();
    if (!source.getStage().equals(target.getStage())) {
      Supplier<List<Point>> route =
          layers.link(source.getStage(), heightOf(source), target.getStage(), heightOf(target));
      drawing.add(() -> sheet.add(pen, link.getId(), description, arrow(pen, route.get(), target)));
    } else if (source.getStage().getKind() != StageKind.SET) {
      drawing.add(() -> sheet.add(pen, link.getId(), description, loop(pen, source, target)));
    }
  }

  /** An arrow ends at its row's label, which has the head, or else at the row. */
  private List<Shape> arrow(Pen pen, List<Point> route, Row target) {
    double overhang = new RowLook(target).overhang();
    var points = new ArrayList<>(route);
    points.add(new Point(cardOf(target.getStage()).x() - overhang, route.getLast().y()));
    return overhang > 0
        ? List.of(pen.line(Trace.swinging(points)))
        : pen.arrow(points, Trace::swinging);
  }

  /** From one row of a card round to another, on its right. */
  private List<Shape> loop(Pen pen, Row source, Row target) {
    Box card = cardOf(source.getStage());
    Point from = new Point(card.right(), card.y() + heightOf(source) + 4);
    Point to = new Point(card.right(), card.y() + heightOf(target) - 4);
    double reach = Math.min(MOST_LOOP, LEAST_LOOP + Math.abs(to.y() - from.y()) / 8);
    Trace trace =
        Trace.rounded(
            List.of(from, from.moved(reach, 0), to.moved(reach, 0), to.moved(Pen.HEAD, 0)),
            Cards.PAD);
    return List.of(pen.line(trace), pen.head(to, false));
  }

  /** Records pass from one section to the next even where none of their fields does. */
  private void linkLooseStages() {
    Stage action = all(StageKind.ACTION).getFirst();
    Stage afterInputs = all(StageKind.RECORD).stream().findFirst().orElse(action);
    all(StageKind.INPUT).stream()
        .filter(input -> !feeds(input, afterInputs))
        .forEach(input -> linkHeadings(input, afterInputs));
    if (!afterInputs.equals(action) && !feeds(afterInputs, action)) {
      linkHeadings(afterInputs, action);
    }
    all(StageKind.OUTPUT).stream()
        .filter(
            output -> output.getRows().stream().allMatch(row -> FieldPaths.origins(row).isEmpty()))
        .forEach(output -> linkHeadings(action, output));
  }

  private static boolean feeds(Stage source, Stage target) {
    return source.getRows().stream()
        .flatMap(row -> row.getOutgoing().stream())
        .anyMatch(link -> link.getTarget().getStage().equals(target));
  }

  private void linkHeadings(Stage from, Stage to) {
    Supplier<List<Point>> route =
        layers.link(from, StageLook.HEADING / 2, to, StageLook.HEADING / 2);
    drawing.add(
        () -> {
          var points = new ArrayList<>(route.get());
          points.add(new Point(cardOf(to).x(), points.getLast().y()));
          sheet.explain(Pen.RECORDS);
          sheet.add(Figure.decoration(Pen.RECORDS.arrow(points, Trace::swinging)));
        });
  }

  private static Pen penOf(Link link) {
    return link.isExposed()
        ? Pen.EXPOSE
        : switch (link.getKind()) {
          case COPY -> Pen.COPY;
          case DERIVE -> Pen.DERIVE;
          case CHOOSE -> Pen.CHOOSE;
        };
  }

  private List<Stage> all(StageKind kind) {
    return mapping.getStages().stream().filter(stage -> stage.getKind() == kind).toList();
  }

  private Box cardOf(Stage stage) {
    Box box = layers.boxOf(stage);
    return box.inset(box.width() - widthOf(stage), 0);
  }

  /** Cards of one kind are equally wide, so that their edges line up. */
  private double widthOf(Stage stage) {
    return requireNonNull(widths.get(stage.getKind()));
  }

  private double heightOf(Row row) {
    return requireNonNull(heights.get(row));
  }
}
