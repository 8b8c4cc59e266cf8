package org.sluice.flow.scene;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A whole diagram. Its figures are painted in order, on {@link Ink#PAPER}. */
public record Scene(String title, double width, double height, List<Figure> figures) {
  /** The empty space around the figures. */
  public static final int MARGIN = 20;

  public static final Scene EMPTY = of("", List.of());

  public Scene {
    figures = List.copyOf(figures);
  }

  /** Just large enough for its figures. */
  public static Scene of(String title, List<Figure> figures) {
    Box all = extentOf(figures);
    return new Scene(
        Legible.of(title),
        Math.ceil(all.right() + MARGIN),
        Math.ceil(all.bottom() + MARGIN),
        figures.stream().sorted(Comparator.comparing(Figure::role)).toList());
  }

  /** From the scene's corner to the far sides of some figures. */
  public static Box extentOf(List<Figure> figures) {
    return figures.stream().map(Figure::extent).reduce(new Box(0, 0, 0, 0), Box::with);
  }

  public Optional<Figure> find(String id) {
    return id.isEmpty()
        ? Optional.empty()
        : figures.stream().filter(each -> each.id().equals(id)).findFirst();
  }

  /** The topmost figure at a point. */
  public Optional<Figure> at(Point point) {
    return figures.reversed().stream().filter(each -> each.isAt(point)).findFirst();
  }

  public Stream<Figure> all(Figure.Role role) {
    return figures.stream().filter(each -> each.role() == role);
  }

  /**
   * The block or row that a cursor key leads to: the nearest in a direction, keeping to a column
   * when going up or down. Without a figure to start from, it is the first.
   *
   * @param way one of its coordinates is 0, and the other 1 or -1
   */
  public Optional<Figure> next(@Nullable Figure from, Point way) {
    Stream<Figure> stops =
        figures.stream()
            .filter(
                each -> each.role() != Figure.Role.DECORATION && each.role() != Figure.Role.ARROW);
    if (from == null) {
      return stops.findFirst();
    }
    Point start = from.box().corner();
    ToDoubleFunction<Figure> ahead =
        each -> (each.box().x() - start.x()) * way.x() + (each.box().y() - start.y()) * way.y();
    ToDoubleFunction<Figure> aside =
        each ->
            Math.abs(
                (each.box().x() - start.x()) * way.y() + (each.box().y() - start.y()) * way.x());
    double weight = way.x() == 0 ? 4 : 0.9;
    return stops
        .filter(each -> ahead.applyAsDouble(each) > 0)
        .min(
            Comparator.comparingDouble(
                each -> ahead.applyAsDouble(each) + weight * aside.applyAsDouble(each)));
  }

  /** The rows of a block; none of any other figure. */
  public Stream<Figure> rowsOf(Figure block) {
    return block.role() == Figure.Role.BLOCK
        ? all(Figure.Role.ROW).filter(row -> block.box().overlaps(row.box()))
        : Stream.empty();
  }
}
