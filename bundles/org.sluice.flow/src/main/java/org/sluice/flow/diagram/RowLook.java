package org.sluice.flow.diagram;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.sluice.flow.mapping.FieldPaths;
import org.sluice.flow.model.mapping.Row;
import org.sluice.flow.model.mapping.StageKind;
import org.sluice.flow.scene.Box;
import org.sluice.flow.scene.Face;
import org.sluice.flow.scene.Figure;
import org.sluice.flow.scene.Glyph;
import org.sluice.flow.scene.Ink;
import org.sluice.flow.scene.Point;
import org.sluice.flow.scene.Shape;
import org.sluice.flow.scene.Trace;

/** How a row of a mapping looks: its name, the signs after it, and the label of its arrow. */
final class RowLook {
  private static final double WIDEST_LABEL = 210;
  private static final double LABEL_HEIGHT = 18;
  private static final double LABEL_PAD = 6;

  /** The length of the arrow from a label to its row. */
  private static final double STUB = 16;

  private final Row row;
  private final List<Tag> signs;
  private final Tag label;

  RowLook(Row row) {
    this.row = row;
    this.signs = signsOf(row);
    Ink ink = FieldPaths.isExposed(row) ? Ink.ALERT : Ink.DERIVE_TEXT;
    this.label =
        new Tag(row.isProtecting() ? Glyph.LOCK : null, row.getFunction(), Face.SMALL, ink);
  }

  private static List<Tag> signsOf(Row row) {
    var signs = new ArrayList<Tag>();
    StageKind kind = row.getStage().getKind();
    if (!row.getProblem().isEmpty() && !FieldPaths.isExposed(row)) {
      signs.add(Tag.of(Glyph.WARNING, Ink.ALERT));
    }
    if (row.isTested()) {
      signs.add(Tag.of(Glyph.FUNNEL, Ink.MUTED));
    }
    if (row.isPersonal() && kind == StageKind.INPUT) {
      signs.add(Tag.of(Glyph.PERSON, Ink.TEXT));
    }
    if (row.getKey() > 0) {
      String key =
          kind == StageKind.SET
              ? "key"
              : "key " + row.getKey() + (row.isDescending() ? ", descending" : "");
      signs.add(new Tag(Glyph.KEY, key, Face.SMALL, kind == StageKind.SET ? Ink.SET : Ink.ACTION));
    } else if (FieldPaths.isExposed(row)) {
      signs.add(new Tag(Glyph.WARNING, row.isClear() ? "CLEAR" : "LEAKS", Face.CAPTION, Ink.ALERT));
    } else if (FieldPaths.isUnmapped(row)) {
      signs.add(Tag.of("unmapped", Ink.MUTED));
    } else if (row.getType() != null && kind != StageKind.ACTION) {
      signs.add(Tag.of(row.getType().kind().name().toLowerCase(Locale.ROOT), Ink.MUTED));
    }
    return signs;
  }

  double width() {
    return Face.BODY.width(row.getName()) + Cards.PAD + Tag.width(signs) + 2 * Cards.PAD;
  }

  /** How far its label sticks out to the left; 0 if it has none. */
  double overhang() {
    return label.text().isEmpty()
        ? 0
        : Math.min(WIDEST_LABEL, label.width()) + 2 * LABEL_PAD + STUB;
  }

  void draw(Box box, Sheet sheet) {
    boolean exposed = FieldPaths.isExposed(row);
    var shapes = new ArrayList<Shape>();
    if (exposed) {
      shapes.add(new Shape.Panel(box.inset(1, 1), 0, Ink.ALERT_GROUND, null));
    }
    shapes.add(Cards.ruleAbove(box));
    Box text = box.inset(Cards.PAD, Cards.PAD);
    Ink ink =
        exposed || !row.getProblem().isEmpty()
            ? Ink.ALERT
            : FieldPaths.isUnmapped(row) ? Ink.MUTED : Ink.TEXT;
    shapes.add(Shape.Words.in(text.inset(0, Tag.width(signs)), row.getName(), Face.BODY, ink));
    shapes.addAll(Tag.atRight(signs, text));
    if (overhang() > 0) {
      sheet.explain(Pen.DERIVE);
      shapes.addAll(labelBefore(box.west(), exposed));
    }
    explainSigns(sheet);
    sheet.add(Figure.of(Figure.Role.ROW, row.getId(), row.getName(), description(), box, shapes));
  }

  private List<Shape> labelBefore(Point tip, boolean exposed) {
    var pill =
        new Box(tip.x() - overhang(), tip.y() - LABEL_HEIGHT / 2, overhang() - STUB, LABEL_HEIGHT);
    var shapes =
        new ArrayList<>(
            (exposed ? Pen.EXPOSE : Pen.DERIVE).arrow(List.of(pill.east(), tip), Trace::swinging));
    shapes.add(
        new Shape.Panel(
            pill,
            LABEL_HEIGHT / 2,
            exposed ? Ink.ALERT_GROUND : Ink.DERIVE_GROUND,
            exposed ? Ink.ALERT : Ink.DERIVE));
    Box room = pill.inset(LABEL_PAD, LABEL_PAD);
    shapes.addAll(new Tag(label.glyph(), "", label.face(), label.ink()).in(room));
    shapes.add(
        Shape.Words.in(
            room.inset(label.indent(), 0),
            label.text(),
            label.face(),
            label.ink(),
            Shape.Anchor.MIDDLE));
    return shapes;
  }

  private void explainSigns(Sheet sheet) {
    if (row.isPersonal() && row.getStage().getKind() == StageKind.INPUT) {
      sheet.explain(Glyph.PERSON, Ink.MUTED, "personal");
    }
    if (row.isProtecting()) {
      sheet.explain(Glyph.LOCK, Ink.MUTED, "protects");
    }
    if (row.isTested()) {
      sheet.explain(Glyph.FUNNEL, Ink.MUTED, "tested by a condition");
    }
  }

  private String description() {
    String value = row.getExpression().isEmpty() ? row.getFunction() : row.getExpression();
    String privacy =
        FieldPaths.isExposed(row) ? Pen.EXPOSE.meaning() : row.isPersonal() ? "personal" : "";
    return Cards.joined(
        "; ",
        Cards.joined(" = ", row.getName(), value),
        row.getKey() > 0 ? "key " + row.getKey() : "",
        privacy,
        FieldPaths.isUnmapped(row) ? "unmapped" : "",
        row.getProblem());
  }
}
