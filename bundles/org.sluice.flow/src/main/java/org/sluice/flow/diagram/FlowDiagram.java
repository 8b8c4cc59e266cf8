package org.sluice.flow.diagram;

import static java.util.Objects.requireNonNull;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.sluice.flow.edit.FlowPaths;
import org.sluice.flow.edit.Flows;
import org.sluice.flow.edit.Task;
import org.sluice.flow.model.flow.Arrow;
import org.sluice.flow.model.flow.Batch;
import org.sluice.flow.model.flow.Block;
import org.sluice.flow.model.flow.CommandStep;
import org.sluice.flow.model.flow.Flowlet;
import org.sluice.flow.model.flow.JobStep;
import org.sluice.flow.model.flow.Start;
import org.sluice.flow.model.flow.Step;
import org.sluice.flow.model.mapping.Mapping;
import org.sluice.flow.order.DataUse;
import org.sluice.flow.order.StepOrder;
import org.sluice.flow.order.StepProblem;
import org.sluice.flow.run.StepEvent;
import org.sluice.flow.scene.Box;
import org.sluice.flow.scene.Face;
import org.sluice.flow.scene.Figure;
import org.sluice.flow.scene.Ink;
import org.sluice.flow.scene.Point;
import org.sluice.flow.scene.Scene;
import org.sluice.flow.scene.Shape;
import org.sluice.flow.scene.Trace;

/** Draws a flow: its flowlets from the top down, in the order in which they run. */
public final class FlowDiagram {
  /** From a flowlet's corner to that of its inside, where the positions of its blocks start. */
  public static final Point INSIDE = new Point(28, 58);

  private static final double PAD = 36;
  private static final double LEAST_WIDTH = 480;
  private static final double LEAST_HEIGHT = 170;
  private static final double BETWEEN = 20;
  private static final double CORNER = 8;

  private final Batch batch;
  private final Path file;
  private final Function<Path, Mapping> mappings;
  private final Map<String, StepEvent> states;
  private final Sheet sheet = new Sheet();
  private final Map<Step, StepLook> looks = new HashMap<>();
  private final Map<Block, Box> boxes = new HashMap<>();
  private final List<Box> obstacles = new ArrayList<>();
  private final Set<Step> inCycles = new HashSet<>();
  private final List<Step> runOrder = new ArrayList<>();
  private final List<String> errors = new ArrayList<>();
  private final List<String> mistakes = new ArrayList<>();

  private record Written(Step step, StepLook.End end) {}

  /**
   * Takes a copy of the flow, so that another thread can draw it while it is being edited.
   *
   * @param file where the flow is kept
   * @param mappings gives the mapping of a script
   * @param states by the ids of the steps that a run has reached
   */
  public FlowDiagram(
      Batch flow, Path file, Function<Path, Mapping> mappings, Map<String, StepEvent> states) {
    this.batch = EcoreUtil.copy(flow);
    this.file = file;
    this.mappings = mappings;
    this.states = Map.copyOf(states);
  }

  /** The id of an arrow's figure. */
  public static String idOf(Arrow arrow) {
    return arrow.getFrom().getId() + (arrow.isOnFailure() ? " !> " : " > ") + arrow.getTo().getId();
  }

  /** Reads the scripts, and draws. Call it once. */
  public Scene draw() {
    Flows.all(batch, CommandStep.class).forEach(FlowDiagram::hideArguments);
    double top = Sheet.ORIGIN.y();
    for (Flowlet flowlet : batch.getFlowlets()) {
      examine(flowlet);
      top = draw(flowlet, new Point(Sheet.ORIGIN.x(), top)).bottom() + BETWEEN;
    }
    var router = new Router(obstacles);
    Flows.all(batch, Arrow.class).forEach(arrow -> draw(arrow, router));
    drawData(router);
    return sheet.scene(batch.getName(), errors);
  }

  /** All that the drawing marks as wrong. Ask after {@link #draw}. */
  public List<String> mistakes() {
    return Stream.concat(errors.stream(), mistakes.stream()).toList();
  }

  /** A command line may hold a password, so a step without a name goes by its program's. */
  private static void hideArguments(CommandStep step) {
    String program = step.getCommand().strip().split("\\s", 2)[0];
    if (step.getName().isBlank()) {
      step.setName(program.matches("[\\p{L}\\p{N}_./\\\\-]+") ? program : "command");
    }
  }

  private void examine(Flowlet flowlet) {
    StepOrder order = StepOrder.of(flowlet);
    inCycles.addAll(order.cycle());
    runOrder.addAll(order.steps());
    Map<Block, List<String>> problems =
        order.problems().stream()
            .collect(
                Collectors.groupingBy(
                    StepProblem::block,
                    Collectors.mapping(StepProblem::message, Collectors.toList())));
    errors.addAll(problems.getOrDefault(flowlet.getStart(), List.of()));
    for (Step step : flowlet.getSteps()) {
      looks.put(step, lookOf(step, new ArrayList<>(problems.getOrDefault(step, List.of()))));
    }
  }

  private StepLook lookOf(Step step, List<String> problems) {
    Optional<String> path = Task.of(step).file();
    Optional<Path> present =
        path.map(name -> FlowPaths.resolve(file, name)).filter(Files::isRegularFile);
    if (present.isEmpty() && !(step instanceof CommandStep)) {
      problems.addFirst(path.map(name -> name + " is missing").orElse("it has no file yet"));
    }
    Mapping mapping = present.filter(_ -> step instanceof JobStep).map(mappings).orElse(null);
    if (mapping != null) {
      mapping.getErrors().stream().limit(1).forEach(problems::add);
    }
    problems.forEach(problem -> mistakes.add(Flows.label(step) + ": " + problem));
    return new StepLook(step, mapping, problems, states.get(step.getId()));
  }

  private Box draw(Flowlet flowlet, Point corner) {
    Box box = new Box(corner.x(), corner.y(), LEAST_WIDTH, LEAST_HEIGHT);
    Map<Block, Box> inside = FlowletLayout.of(flowlet, this::lookOf);
    for (Block block :
        Stream.<Block>concat(Stream.of(flowlet.getStart()), flowlet.getSteps().stream()).toList()) {
      Box placed =
          requireNonNull(inside.get(block)).moved(corner.x() + INSIDE.x(), corner.y() + INSIDE.y());
      boxes.put(block, placed);
      obstacles.add(placed);
      sheet.add(
          block instanceof Step step ? lookOf(step).figure(placed) : startFigure(block, placed));
      box = box.with(new Box(placed.right(), placed.bottom(), PAD, PAD));
    }
    Shape.Words name =
        Shape.Words.in(box.inset(14, 14).strip(8, 20), flowlet.getName(), Face.HEADING, Ink.TEXT);
    obstacles.add(name.bounds());
    var shapes =
        new ArrayList<Shape>(
            List.of(new Shape.Panel(box, Cards.PAD, Ink.FLOWLET, Ink.BORDER), name));
    if (flowlet.getSteps().isEmpty()) {
      Box foot = box.inset(INSIDE.x(), INSIDE.x()).strip(box.height() - PAD, 20);
      shapes.add(
          Shape.Words.in(
              foot, "No steps yet. Add a job, or drop scripts here.", Face.BODY, Ink.TEXT));
    }
    sheet.add(
        Figure.of(
            Figure.Role.GROUP,
            flowlet.getId(),
            flowlet.getName(),
            "Flowlet: " + flowlet.getName(),
            box,
            shapes));
    return box;
  }

  private static Figure startFigure(Block start, Box box) {
    List<Shape> shapes =
        List.of(
            new Shape.Panel(box, box.height() / 2, Ink.START, null),
            Shape.Words.in(box, "Start", Face.HEADING, Ink.REVERSED, Shape.Anchor.MIDDLE));
    return Figure.of(Figure.Role.BLOCK, start.getId(), "Start", "Start", box, shapes);
  }

  private void draw(Arrow arrow, Router router) {
    Block from = arrow.getFrom();
    Step to = arrow.getTo();
    boolean cyclic = from instanceof Step step && inCycles.contains(step) && inCycles.contains(to);
    Pen pen = arrow.isOnFailure() ? Pen.ON_FAILURE : cyclic ? Pen.CYCLE : Pen.NEXT;
    double height = StepLook.HEADING / 2 + (arrow.isOnFailure() ? Cards.PAD : 0);
    List<Point> way =
        from instanceof Start
            ? router.route(
                boxOf(from).east(), west(to, arrow.isOnFailure() ? height : lookOf(to).entrance()))
            : router.route(east(from, height), west(to, height));
    String name = from instanceof Step step ? Flows.label(step) : "Start";
    add(pen, idOf(arrow), name + " to " + Flows.label(to) + ": " + pen.meaning(), way);
  }

  /** Links each source to the last target that was written in its place before. */
  private void drawData(Router router) {
    var latest = new LinkedHashMap<DataUse.Place, Written>();
    for (Step step : runOrder) {
      List<StepLook.End> ends = lookOf(step).ends();
      for (StepLook.End read : ends.stream().filter(end -> !end.written()).toList()) {
        List<DataUse.Place> places = placesOf(step, read);
        latest.entrySet().stream()
            .filter(entry -> places.stream().anyMatch(place -> place.covers(entry.getKey())))
            .filter(entry -> areSpeltAlike(read, entry.getValue().end()))
            .forEach(entry -> drawData(entry.getValue(), step, read, router));
      }
      ends.stream()
          .filter(StepLook.End::written)
          .forEach(
              end ->
                  placesOf(step, end).forEach(store -> latest.put(store, new Written(step, end))));
    }
  }

  /** A variable may get another value for the run, so only the same spelling is the same place. */
  private static boolean areSpeltAlike(StepLook.End read, StepLook.End written) {
    return !(read.name() + written.name()).contains("$") || read.name().equals(written.name());
  }

  private List<DataUse.Place> placesOf(Step step, StepLook.End end) {
    Path folder = FlowPaths.folderOf(FlowPaths.resolve(file, Task.of(step).file().orElse("")));
    return end.addresses().stream()
        .flatMap(address -> DataUse.placeOf(address, folder).stream())
        .toList();
  }

  private void drawData(Written written, Step reader, StepLook.End read, Router router) {
    Point from = east(written.step(), lookOf(written.step()).heightOf(written.end()));
    List<Point> way = router.route(from, west(reader, lookOf(reader).heightOf(read)));
    add(Pen.DATA, "", written.end().name() + " is read by " + Flows.label(reader), way);
  }

  private void add(Pen pen, String id, String description, List<Point> way) {
    sheet.add(pen, id, description, pen.arrow(way, corners -> Trace.rounded(corners, CORNER)));
  }

  private Point west(Block block, double height) {
    return boxOf(block).corner().moved(0, height);
  }

  private Point east(Block block, double height) {
    return west(block, height).moved(boxOf(block).width(), 0);
  }

  private Box boxOf(Block block) {
    return requireNonNull(boxes.get(block));
  }

  private StepLook lookOf(Step step) {
    return requireNonNull(looks.get(step));
  }
}
