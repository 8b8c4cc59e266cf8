package org.sluice.flow.diagram;

import static java.util.Objects.requireNonNull;

import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.sluice.flow.model.flow.Arrow;
import org.sluice.flow.model.flow.Block;
import org.sluice.flow.model.flow.Flowlet;
import org.sluice.flow.model.flow.Start;
import org.sluice.flow.model.flow.Step;
import org.sluice.flow.scene.Box;
import org.sluice.flow.scene.Point;

/**
 * Places a flowlet's blocks. One that has a position keeps it. The others go where ELK puts them,
 * with a long run of layers wrapped like a line of text. A block that would cover another moves
 * down.
 */
final class FlowletLayout {
  static final Box START = new Box(0, 0, 72, 32);

  private static final int COLUMNS = 4;
  private static final double ACROSS = 56;
  private static final double DOWN = 36;
  private static final double BETWEEN_BANDS = 56;

  /** How near a block may be put above or below another before that one gives way. */
  private static final double NEAREST = 10;

  /** A position beyond this is a slip in the file. */
  private static final int FARTHEST = 100_000;

  private final Flowlet flowlet;
  private final Function<Step, StepLook> looks;
  private final Layers<Block> layers = new Layers<>(new Point(0, 0), ACROSS, DOWN, 0);
  private final Map<Block, Box> wishes = new LinkedHashMap<>();

  private FlowletLayout(Flowlet flowlet, Function<Step, StepLook> looks) {
    this.flowlet = flowlet;
    this.looks = looks;
  }

  /** The box of each block, from the corner of the flowlet's inside. */
  static Map<Block, Box> of(Flowlet flowlet, Function<Step, StepLook> looks) {
    var layout = new FlowletLayout(flowlet, looks);
    layout.wrap(layout.arrange());
    return layout.settle();
  }

  /** Returns the steps that took part. A step that was just dropped does not disturb the others. */
  private List<Step> arrange() {
    Start start = flowlet.getStart();
    List<Arrow> arrows =
        flowlet.getArrows().stream()
            .filter(arrow -> !arrow.getFrom().equals(arrow.getTo()))
            .toList();
    Set<Block> sources = arrows.stream().map(Arrow::getFrom).collect(Collectors.toSet());
    Set<Step> targets = arrows.stream().map(Arrow::getTo).collect(Collectors.toSet());
    List<Step> steps =
        flowlet.getSteps().stream()
            .filter(step -> !isPinned(step) || sources.contains(step) || targets.contains(step))
            .toList();
    layers.add(start, START.width(), START.height());
    steps.forEach(step -> layers.add(step, StepLook.WIDTH, looks.apply(step).height()));
    for (Arrow arrow : arrows) {
      link(arrow.getFrom(), arrow.getTo());
    }
    steps.stream().filter(step -> !targets.contains(step)).forEach(step -> link(start, step));
    layers.run();
    return steps;
  }

  private void link(Block from, Step to) {
    if (from instanceof Start) {
      layers.link(from, START.height() / 2, to, looks.apply(to).entrance());
    } else {
      layers.link(from, StepLook.HEADING / 2, to, StepLook.HEADING / 2);
    }
  }

  private void wrap(List<Step> steps) {
    List<Double> columns =
        steps.stream().map(step -> layers.boxOf(step).x()).distinct().sorted().toList();
    var bands = new TreeMap<Integer, Map<Block, Box>>();
    bands.put(
        0,
        new LinkedHashMap<>(
            Map.of(flowlet.getStart(), START.moved(0, layers.boxOf(flowlet.getStart()).y()))));
    for (Step step : steps) {
      Box box = layers.boxOf(step);
      int column = Collections.binarySearch(columns, box.x());
      double x = START.width() + ACROSS + (column % COLUMNS) * (StepLook.WIDTH + ACROSS);
      bands
          .computeIfAbsent(column / COLUMNS, _ -> new LinkedHashMap<>())
          .put(step, box.moved(x - box.x(), 0));
    }
    double top = 0;
    for (Map<Block, Box> band : bands.values()) {
      Box all = band.values().stream().reduce(Box::with).orElseThrow();
      double down = top - all.y();
      band.forEach((block, box) -> wishes.put(block, box.moved(0, down)));
      top += all.height() + BETWEEN_BANDS;
    }
  }

  private Map<Block, Box> settle() {
    var boxes = new LinkedHashMap<Block, Box>();
    Stream.<Block>concat(Stream.of(flowlet.getStart()), flowlet.getSteps().stream())
        .sorted(Comparator.comparing(block -> !isPinned(block)))
        .forEachOrdered(block -> boxes.put(block, clearOf(boxes.values(), wishOf(block))));
    return boxes;
  }

  private Box wishOf(Block block) {
    if (!isPinned(block)) {
      return requireNonNull(wishes.get(block));
    }
    Box size =
        block instanceof Step step
            ? new Box(0, 0, StepLook.WIDTH, looks.apply(step).height())
            : START;
    return size.moved(Math.clamp(block.getX(), 0, FARTHEST), Math.clamp(block.getY(), 0, FARTHEST));
  }

  private static Box clearOf(Collection<Box> others, Box wish) {
    Box box = wish;
    for (Box other : others.stream().sorted(Comparator.comparingDouble(Box::y)).toList()) {
      if (other.grown(NEAREST).inset(NEAREST - DOWN, NEAREST - DOWN).overlaps(box)) {
        box = box.moved(0, other.bottom() + DOWN - box.y());
      }
    }
    return box;
  }

  private static boolean isPinned(Block block) {
    return block.isSetX() && block.isSetY();
  }
}
