package org.sluice.flow.diagram;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.sluice.flow.scene.Box;
import org.sluice.flow.scene.Figure;
import org.sluice.flow.scene.Point;
import org.sluice.flow.scene.Scene;
import org.sluice.flow.scene.Shape;
import org.sluice.flow.scene.Trace;

/** Finds what would make a scene hard to read. */
final class Tidiness {
  /** An arrow may touch what it starts or ends at. */
  private static final double TOUCH = -1.5;

  private static final int SAMPLES = 20;

  private Tidiness() {}

  static List<String> faultsOf(Scene scene) {
    var faults = new ArrayList<String>();
    List<Figure> blocks = scene.all(Figure.Role.BLOCK).toList();
    List<Shape.Words> words =
        scene.figures().stream()
            .flatMap(figure -> figure.shapes().stream())
            .filter(Shape.Words.class::isInstance)
            .map(Shape.Words.class::cast)
            .toList();
    findOverlaps(blocks, Figure::box, Figure::name, faults);
    findOverlaps(scene.all(Figure.Role.GROUP).toList(), Figure::box, Figure::name, faults);
    findOverlaps(scene.all(Figure.Role.ROW).toList(), Figure::box, Figure::name, faults);
    findOverlaps(words, Shape.Words::bounds, Shape.Words::text, faults);
    for (Figure arrow : scene.all(Figure.Role.ARROW).toList()) {
      List<Point> points = arrow.strokes().flatMap(line -> samples(line.trace())).toList();
      blocks.stream()
          .filter(block -> points.stream().anyMatch(block.box().grown(TOUCH)::holds))
          .forEach(block -> faults.add(arrow.description() + " crosses " + block.name()));
      words.stream()
          .filter(text -> points.stream().anyMatch(text.bounds()::holds))
          .forEach(text -> faults.add(arrow.description() + " crosses " + text.text()));
    }
    var page = new Box(0, 0, scene.width(), scene.height());
    scene.figures().stream()
        .filter(figure -> !page.with(figure.extent()).equals(page))
        .forEach(figure -> faults.add(figure.name() + " leaves the page"));
    return faults;
  }

  private static <T> void findOverlaps(
      List<T> things, Function<T, Box> box, Function<T, String> name, List<String> faults) {
    for (int i = 0; i < things.size(); i++) {
      for (T other : things.subList(0, i)) {
        if (box.apply(other).overlaps(box.apply(things.get(i)))) {
          faults.add(name.apply(other) + " overlaps " + name.apply(things.get(i)));
        }
      }
    }
  }

  private static Stream<Point> samples(Trace trace) {
    List<Point> chain = trace.flattened();
    return IntStream.range(SAMPLES, chain.size() * SAMPLES)
        .mapToObj(
            i ->
                chain
                    .get(i / SAMPLES - 1)
                    .towards(chain.get(i / SAMPLES), (double) (i % SAMPLES) / SAMPLES));
  }
}
