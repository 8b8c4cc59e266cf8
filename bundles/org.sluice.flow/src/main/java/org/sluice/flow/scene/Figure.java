package org.sluice.flow.scene;

import java.util.List;
import java.util.stream.Stream;

/**
 * The shapes that stand for one thing.
 *
 * @param id that of the thing in its model; empty for decoration
 * @param name what it is called, in full
 * @param description the same with all that there is to say, for tips and screen readers
 * @param box where it is, without what sticks out
 * @param extent holds all its shapes
 */
public record Figure(
    Role role,
    String id,
    String name,
    String description,
    Box box,
    Box extent,
    List<Shape> shapes) {
  private static final double REACH = 5;

  /** The kinds of figure, in the order in which they are painted. */
  public enum Role {
    DECORATION,
    GROUP,
    BLOCK,
    ARROW,
    ROW
  }

  public Figure {
    shapes = List.copyOf(shapes);
  }

  public static Figure of(
      Role role, String id, String name, String description, Box box, List<Shape> shapes) {
    Box extent = shapes.stream().map(Shape::bounds).reduce(box, Box::with);
    return new Figure(role, id, name, Legible.of(description), box, extent, shapes);
  }

  /** Decoration of at least one shape. */
  public static Figure decoration(List<Shape> shapes) {
    return of(Role.DECORATION, "", "", "", shapes.getFirst().bounds(), shapes);
  }

  /** The lines of an arrow. */
  public Stream<Shape.Stroke> strokes() {
    return shapes.stream().filter(Shape.Stroke.class::isInstance).map(Shape.Stroke.class::cast);
  }

  boolean isAt(Point point) {
    return switch (role) {
      case DECORATION -> false;
      case ARROW ->
          extent.grown(REACH).holds(point)
              && strokes().anyMatch(line -> line.trace().distanceTo(point) <= REACH);
      case GROUP, BLOCK -> box.holds(point);
      case ROW -> extent.holds(point);
    };
  }
}
