package org.sluice.flow.scene;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** The way of a pen: straight lines and cubic curves. */
public record Trace(List<Segment> segments) {
  private static final int PIECES_OF_A_CURVE = 24;

  /** What the pen does, by its letter in SVG. */
  public enum Verb {
    MOVE('M'),
    LINE('L'),
    CURVE('C'),
    CLOSE('Z');

    private final char letter;

    Verb(char letter) {
      this.letter = letter;
    }

    char letter() {
      return letter;
    }
  }

  /** A curve has two control points before its end. */
  public record Segment(Verb verb, List<Point> points) {
    Segment(Verb verb, Point... points) {
      this(verb, List.of(points));
    }
  }

  public Trace {
    segments = List.copyOf(segments);
  }

  /** Straight from each point to the next. */
  public static Trace through(Point... points) {
    var segments = new ArrayList<Segment>();
    for (Point point : points) {
      segments.add(new Segment(segments.isEmpty() ? Verb.MOVE : Verb.LINE, point));
    }
    return new Trace(segments);
  }

  /** Level at each point, and swinging up or down between them. */
  public static Trace swinging(List<Point> points) {
    var segments = new ArrayList<>(List.of(new Segment(Verb.MOVE, points.getFirst())));
    for (int i = 1; i < points.size(); i++) {
      Point from = points.get(i - 1);
      Point to = points.get(i);
      double half = (to.x() - from.x()) / 2;
      segments.add(
          from.y() == to.y()
              ? new Segment(Verb.LINE, to)
              : new Segment(Verb.CURVE, from.moved(half, 0), to.moved(-half, 0), to));
    }
    return new Trace(segments);
  }

  /** Straight from each point to the next, with the corners between them rounded. */
  public static Trace rounded(List<Point> points, double radius) {
    var segments = new ArrayList<>(List.of(new Segment(Verb.MOVE, points.getFirst())));
    for (int i = 1; i < points.size() - 1; i++) {
      Point corner = points.get(i);
      Point in = near(corner, points.get(i - 1), radius);
      Point out = near(corner, points.get(i + 1), radius);
      segments.add(new Segment(Verb.LINE, in));
      segments.add(
          new Segment(Verb.CURVE, in.towards(corner, 0.55), out.towards(corner, 0.55), out));
    }
    segments.add(new Segment(Verb.LINE, points.getLast()));
    return new Trace(segments);
  }

  private static Point near(Point corner, Point other, double radius) {
    return corner.towards(other, Math.min(0.5, radius / corner.distanceTo(other)));
  }

  /** Reads SVG's path data, with the letters of {@link Verb} alone and blanks between numbers. */
  static Trace parse(String data) {
    var segments = new ArrayList<Segment>();
    for (String part : data.split("(?=[A-Z])", -1)) {
      Verb verb =
          Stream.of(Verb.values())
              .filter(each -> each.letter == part.charAt(0))
              .findFirst()
              .orElseThrow();
      String[] numbers = part.substring(1).split(" ", -1);
      var points = new ArrayList<Point>();
      for (int i = 1; i < numbers.length; i += 2) {
        points.add(new Point(Double.parseDouble(numbers[i - 1]), Double.parseDouble(numbers[i])));
      }
      segments.add(new Segment(verb, points));
    }
    return new Trace(segments);
  }

  Trace mapped(UnaryOperator<Point> change) {
    return new Trace(
        segments.stream()
            .map(each -> new Segment(each.verb, each.points.stream().map(change).toList()))
            .toList());
  }

  /** A box that holds it. */
  public Box bounds() {
    return Box.around(segments.stream().flatMap(each -> each.points.stream()).toList());
  }

  /** The corners of a chain of straight lines that keeps close to an unbroken trace. */
  public List<Point> flattened() {
    var chain = new ArrayList<Point>();
    for (Segment segment : segments) {
      List<Point> points = segment.points;
      if (segment.verb == Verb.CURVE) {
        Point start = chain.getLast();
        for (int i = 1; i <= PIECES_OF_A_CURVE; i++) {
          double share = (double) i / PIECES_OF_A_CURVE;
          Point middle = points.get(0).towards(points.get(1), share);
          Point early = start.towards(points.get(0), share).towards(middle, share);
          Point late = middle.towards(points.get(1).towards(points.get(2), share), share);
          chain.add(early.towards(late, share));
        }
      } else {
        chain.addAll(points);
      }
    }
    return chain;
  }

  public double distanceTo(Point point) {
    List<Point> chain = flattened();
    double least = Double.MAX_VALUE;
    for (int i = 1; i < chain.size(); i++) {
      least = Math.min(least, point.distanceTo(nearest(chain.get(i - 1), chain.get(i), point)));
    }
    return least;
  }

  private static Point nearest(Point from, Point to, Point point) {
    double length = from.distanceTo(to);
    double along =
        (point.x() - from.x()) * (to.x() - from.x()) + (point.y() - from.y()) * (to.y() - from.y());
    return length == 0 ? from : from.towards(to, Math.clamp(along / (length * length), 0, 1));
  }
}
