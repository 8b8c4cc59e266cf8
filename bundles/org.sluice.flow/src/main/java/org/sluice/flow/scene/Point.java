package org.sluice.flow.scene;

/** A place in a scene, in pixels at normal size from its top left corner. */
public record Point(double x, double y) {
  public Point moved(double right, double down) {
    return new Point(x + right, y + down);
  }

  public double distanceTo(Point other) {
    return Math.hypot(other.x - x, other.y - y);
  }

  /** The point so far along the way to another: 0 is this one, and 1 the other. */
  public Point towards(Point other, double share) {
    return new Point(x + (other.x - x) * share, y + (other.y - y) * share);
  }
}
