package org.sluice.flow.scene;

import java.util.List;

/** An upright rectangle. */
public record Box(double x, double y, double width, double height) {
  /** The least box that holds some points, of which there is at least one. */
  public static Box around(List<Point> points) {
    return points.stream()
        .map(point -> new Box(point.x(), point.y(), 0, 0))
        .reduce(Box::with)
        .orElseThrow();
  }

  public double right() {
    return x + width;
  }

  public double bottom() {
    return y + height;
  }

  public Point corner() {
    return new Point(x, y);
  }

  public Point centre() {
    return new Point(x + width / 2, y + height / 2);
  }

  /** The middle of the left side. */
  public Point west() {
    return new Point(x, y + height / 2);
  }

  /** The middle of the right side. */
  public Point east() {
    return new Point(right(), y + height / 2);
  }

  public boolean holds(Point point) {
    return point.x() >= x && point.x() < right() && point.y() >= y && point.y() < bottom();
  }

  /** Boxes that only touch do not overlap. */
  public boolean overlaps(Box other) {
    return other.x < right() && x < other.right() && other.y < bottom() && y < other.bottom();
  }

  /** The least box that holds this one and another. */
  public Box with(Box other) {
    double left = Math.min(x, other.x);
    double top = Math.min(y, other.y);
    return new Box(
        left,
        top,
        Math.max(right(), other.right()) - left,
        Math.max(bottom(), other.bottom()) - top);
  }

  /** Larger by so much on every side. */
  public Box grown(double margin) {
    return new Box(x - margin, y - margin, width + 2 * margin, height + 2 * margin);
  }

  public Box moved(double right, double down) {
    return new Box(x + right, y + down, width, height);
  }

  /** Narrower by so much on the left and on the right. */
  public Box inset(double left, double right) {
    return new Box(x + left, y, width - left - right, height);
  }

  /** A strip of the whole width, so far below the top. */
  public Box strip(double below, double tall) {
    return new Box(x, y + below, width, tall);
  }
}
