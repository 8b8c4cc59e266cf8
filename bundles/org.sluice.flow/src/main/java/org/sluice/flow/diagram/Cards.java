package org.sluice.flow.diagram;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.sluice.flow.model.mapping.Stage;
import org.sluice.flow.model.mapping.StageKind;
import org.sluice.flow.scene.Box;
import org.sluice.flow.scene.Glyph;
import org.sluice.flow.scene.Ink;
import org.sluice.flow.scene.Shape;

/** What the blocks of both kinds of diagram have in common. */
final class Cards {
  /** The height of a row. */
  static final double ROW = 22;

  /** The space between a card's side and its text. */
  static final double PAD = 10;

  /** The height of a line of text that wraps. */
  static final double LINE = 16;

  private static final double RADIUS = 6;

  private Cards() {}

  /** A card with a band of another colour at its top. */
  static List<Shape> frame(Box box, double bandHeight, Ink band, Ink ground, Ink border) {
    Box top = box.strip(0, bandHeight);
    var shapes = new ArrayList<Shape>();
    shapes.add(new Shape.Panel(box, RADIUS, ground, null));
    shapes.add(new Shape.Panel(top, RADIUS, band, null));
    if (bandHeight < box.height()) {
      shapes.add(new Shape.Panel(top.strip(RADIUS, bandHeight - RADIUS), 0, band, null));
    }
    shapes.add(new Shape.Panel(box, RADIUS, null, border));
    return shapes;
  }

  /** A thin line along the top of a box. */
  static Shape ruleAbove(Box box) {
    return new Shape.Panel(box.inset(1, 1).strip(0, 1), 0, Ink.RULE, null);
  }

  /** An icon and text that wraps beside it, from the top of a box down. */
  static List<Shape> paragraph(Tag tag, List<String> lines, Box room) {
    var shapes = new ArrayList<Shape>();
    shapes.addAll(new Tag(tag.glyph(), "", tag.face(), tag.ink()).in(room.strip(0, LINE)));
    for (int i = 0; i < lines.size(); i++) {
      shapes.add(
          Shape.Words.in(
              room.strip(i * LINE, LINE).inset(tag.indent(), 0),
              lines.get(i),
              tag.face(),
              tag.ink()));
    }
    return shapes;
  }

  /** Two rings around a card, which set it off from the others. */
  static List<Shape> halo(Box box, Ink ink) {
    return List.of(
        new Shape.Panel(box.grown(2), RADIUS + 2, null, ink),
        new Shape.Panel(box.grown(3), RADIUS + 3, null, ink));
  }

  /** The icon of a source, a set or a target. */
  static Glyph glyphOf(Stage stage) {
    return switch (stage.getMedium()) {
      case FILE -> stage.getKind() == StageKind.SET ? Glyph.LIST : Glyph.FILE;

      case SHEET -> Glyph.SHEET;
      case TABLE -> Glyph.TABLE;
      case COLLECTION -> Glyph.COLLECTION;
      case STREAM -> Glyph.TERMINAL;
      case GENERATOR -> Glyph.DIE;
    };
  }

  /** The parts that are not empty, with a separator between them. */
  static String joined(String separator, String... parts) {
    return Stream.of(parts).filter(part -> !part.isEmpty()).collect(Collectors.joining(separator));
  }
}
