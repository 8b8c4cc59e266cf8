package org.sluice.flow.diagram;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.sluice.flow.scene.Ink;
import org.sluice.flow.scene.Point;
import org.sluice.flow.scene.Shape;
import org.sluice.flow.scene.Trace;

/** The kinds of arrow. No two that meet in a diagram differ by their colour alone. */
enum Pen {
  COPY("copies", Ink.COPY, 1.3, false),
  DERIVE("derives", Ink.DERIVE, 1.6, false),
  CHOOSE("chooses the value", Ink.DERIVE, 1.3, true),
  EXPOSE("personal, in the clear", Ink.ALERT, 2.6, false),
  RECORDS("records only", Ink.MUTED, 1.3, true),
  NEXT("runs next", Ink.MUTED, 1.8, false),
  DATA("is read by", Ink.COPY, 1.3, true),
  ON_FAILURE("on failure", Ink.ALERT, 1.8, true),
  CYCLE("in a cycle", Ink.ALERT, 3, false);

  /** The length of an arrow's head. */
  static final double HEAD = 7;

  private final String meaning;
  private final Ink ink;
  private final double width;
  private final boolean dashed;

  Pen(String meaning, Ink ink, double width, boolean dashed) {
    this.meaning = meaning;
    this.ink = ink;
    this.width = width;
    this.dashed = dashed;
  }

  String meaning() {
    return meaning;
  }

  Shape line(Trace trace) {
    return new Shape.Stroke(trace, ink, width, dashed);
  }

  /** A head that points right, or else left. */
  Shape head(Point tip, boolean right) {
    double back = right ? -HEAD : HEAD;
    double half = 2.4 + width * 0.7;
    return new Shape.Patch(Trace.through(tip, tip.moved(back, -half), tip.moved(back, half)), ink);
  }

  /** A line along points, which ends in a head that points right. */
  List<Shape> arrow(List<Point> points, Function<List<Point>, Trace> style) {
    var shaft = new ArrayList<>(points);
    Point tip = shaft.removeLast();
    shaft.add(tip.moved(-HEAD, 0));
    return List.of(line(style.apply(shaft)), head(tip, true));
  }
}
