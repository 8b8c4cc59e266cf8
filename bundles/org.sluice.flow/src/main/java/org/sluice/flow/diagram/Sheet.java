package org.sluice.flow.diagram;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.sluice.flow.scene.Box;
import org.sluice.flow.scene.Face;
import org.sluice.flow.scene.Figure;
import org.sluice.flow.scene.Glyph;
import org.sluice.flow.scene.Ink;
import org.sluice.flow.scene.Point;
import org.sluice.flow.scene.Scene;
import org.sluice.flow.scene.Shape;
import org.sluice.flow.scene.Trace;

/** Puts a title above a diagram's figures, and below them its errors and the key to its signs. */
final class Sheet {
  /** Where the figures start. */
  static final Point ORIGIN = new Point(Scene.MARGIN, 46);

  private static final double LEAST_WIDTH = 480;
  private static final double WIDEST_TEXT = 1000;
  private static final double SAMPLE = 28;
  private static final double GAP = 18;
  private static final int MOST_ERRORS = 5;

  private final List<Figure> figures = new ArrayList<>();
  private final Set<Pen> pens = EnumSet.noneOf(Pen.class);
  private final Set<Tag> signs = new LinkedHashSet<>();

  void add(Figure figure) {
    figures.add(figure);
  }

  /** Adds an arrow, which is named by what it means. */
  void add(Pen pen, String id, String description, List<Shape> shapes) {
    explain(pen);
    add(
        Figure.of(
            Figure.Role.ARROW, id, pen.meaning(), description, shapes.getFirst().bounds(), shapes));
  }

  void explain(Pen pen) {
    pens.add(pen);
  }

  void explain(Glyph glyph, Ink ink, String meaning) {
    signs.add(new Tag(glyph, meaning, Face.SMALL, ink));
  }

  Scene scene(String title, List<String> errors) {
    Box drawn = Scene.extentOf(figures);
    double width = Math.clamp(drawn.right() - ORIGIN.x(), LEAST_WIDTH, WIDEST_TEXT);
    var shapes = new ArrayList<Shape>();
    shapes.add(Shape.Words.in(new Box(ORIGIN.x(), 12, width, 24), title, Face.TITLE, Ink.TEXT));
    var line = new Box(ORIGIN.x(), Math.max(ORIGIN.y(), drawn.bottom() + 14), width, Cards.ROW);
    for (String error : abridged(errors)) {
      var tag = new Tag(Glyph.WARNING, error, Face.SMALL, Ink.ALERT);
      List<String> lines = tag.face().wrap(error, width - tag.indent(), 3);
      shapes.addAll(Cards.paragraph(tag, lines, line));
      line = line.moved(0, lines.size() * Cards.LINE + 4);
    }
    addLegend(shapes, line);
    add(Figure.decoration(shapes));
    return Scene.of(title, figures);
  }

  private static List<String> abridged(List<String> errors) {
    int more = errors.size() - MOST_ERRORS;
    return more <= 1
        ? errors
        : Stream.concat(
                errors.stream().limit(MOST_ERRORS), Stream.of("and " + more + " more errors"))
            .toList();
  }

  private void addLegend(List<Shape> shapes, Box line) {
    Box room = line;
    for (Pen pen : pens) {
      Tag words = Tag.of(pen.meaning(), Ink.MUTED);
      room = withRoomFor(SAMPLE + 6 + words.width(), room, line);
      shapes.addAll(pen.arrow(List.of(room.west(), room.west().moved(SAMPLE, 0)), Trace::swinging));
      shapes.addAll(words.in(room.inset(SAMPLE + 6, 0)));
      room = room.inset(SAMPLE + 6 + words.width() + GAP, 0);
    }
    for (Tag sign : signs) {
      room = withRoomFor(sign.width(), room, line);
      shapes.addAll(sign.in(room));
      room = room.inset(sign.width() + GAP, 0);
    }
  }

  private static Box withRoomFor(double width, Box rest, Box line) {
    return width <= rest.width() ? rest : line.moved(0, rest.bottom() - line.y());
  }
}
