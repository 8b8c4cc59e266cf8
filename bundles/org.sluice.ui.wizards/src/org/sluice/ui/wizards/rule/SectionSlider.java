package org.sluice.ui.wizards.rule;

import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.SWT;
import org.eclipse.swt.accessibility.AccessibleListener;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Event;
import org.sluice.design.rule.PatternSections;
import org.sluice.ui.ThemeColor;

/**
 * A value's characters over a bar of sections. A click selects a section, and dragging a handle
 * moves its end; so do the arrow keys.
 */
final class SectionSlider extends Canvas {
  private static final int MARGIN = 6;
  private static final int HANDLE_WIDTH = 8;
  private static final int FEWEST_PLACES = 12;
  private static final int MOST_PLACES = 60;
  private static final int BAND_ALPHA = 70;
  private static final int NONE = -1;

  private final BiConsumer<PatternSections, Integer> listener;
  private PatternSections pattern;
  private int[] sample = new int[0];
  private int selected;
  private int dragged = NONE;

  /** The listener hears of the sections and the selected one, and is to {@link #show} them. */
  SectionSlider(
      Composite parent, PatternSections pattern, BiConsumer<PatternSections, Integer> listener) {
    super(parent, SWT.DOUBLE_BUFFERED | SWT.BORDER);
    this.pattern = pattern;
    this.listener = listener;
    setToolTipText(
        "Drag a handle. Left and Right move the end of a section; Up and Down select another.");
    getAccessible()
        .addAccessibleListener(
            AccessibleListener.getNameAdapter(event -> event.result = "Sections"));
    addListener(SWT.Paint, event -> paint(event.gc));
    addListener(SWT.MouseDown, this::press);
    addListener(SWT.MouseMove, this::move);
    addListener(SWT.MouseUp, _ -> dragged = NONE);
    addListener(SWT.KeyDown, this::key);
    addListener(SWT.FocusIn, _ -> redraw());
    addListener(SWT.FocusOut, _ -> redraw());
    addListener(
        SWT.Traverse,
        event ->
            event.doit =
                (event.detail & (SWT.TRAVERSE_ARROW_NEXT | SWT.TRAVERSE_ARROW_PREVIOUS)) == 0);
  }

  void show(PatternSections sections, int index, String value) {
    pattern = sections;
    selected = index;
    sample = value.codePoints().toArray();
    redraw();
  }

  @Override
  public Point computeSize(int width, int height, boolean changed) {
    return new Point(Math.max(width, 0), 3 * lineHeight() + 3 * MARGIN);
  }

  private void press(Event event) {
    setFocus();
    dragged = handleAt(event.x);
    int place = (int) ((event.x - MARGIN) / placeWidth()) + 1;
    listener.accept(pattern, dragged == NONE ? pattern.indexAt(place) : dragged);
  }

  private void move(Event event) {
    if (dragged == NONE) {
      setCursor(handleAt(event.x) == NONE ? null : getDisplay().getSystemCursor(SWT.CURSOR_SIZEWE));
    } else {
      int place = (int) Math.round((event.x - MARGIN) / placeWidth());
      listener.accept(pattern.withLast(dragged, Math.min(place, places() - 1)), dragged);
    }
  }

  private void key(Event event) {
    int step = event.keyCode == SWT.ARROW_LEFT || event.keyCode == SWT.ARROW_UP ? -1 : 1;
    if (event.keyCode == SWT.ARROW_UP || event.keyCode == SWT.ARROW_DOWN) {
      listener.accept(
          pattern, Math.clamp((long) selected + step, 0, pattern.sections().size() - 1));
    } else if ((event.keyCode == SWT.ARROW_LEFT || event.keyCode == SWT.ARROW_RIGHT)
        && !pattern.isLast(selected)) {
      listener.accept(pattern.withLast(selected, pattern.last(selected, 0) + step), selected);
    }
  }

  private int handleAt(int x) {
    return IntStream.range(0, pattern.sections().size() - 1)
        .filter(i -> Math.abs(after(pattern.last(i, 0)) - x) <= HANDLE_WIDTH)
        .findFirst()
        .orElse(NONE);
  }

  private void paint(GC gc) {
    for (int i = 0; i < pattern.sections().size(); i++) {
      paintSection(gc, i);
    }
    int step = gc.textExtent("00 ").x > placeWidth() ? 5 : 1;
    for (int place = step; place <= places(); place += step) {
      centre(gc, Integer.toString(place), area(place, place), 0);
    }
    gc.setFont(JFaceResources.getTextFont());
    for (int place = 1; place <= Math.min(sample.length, places()); place++) {
      centre(gc, Character.toString(sample[place - 1]), area(place, place), 1);
    }
    gc.setBackground(getForeground());
    for (int i = 0; i < pattern.sections().size() - 1; i++) {
      int x = after(pattern.last(i, 0)) - HANDLE_WIDTH / 2;
      gc.fillRoundRectangle(x, lineTop(2), HANDLE_WIDTH, lineHeight(), 4, 4);
    }
  }

  private void paintSection(GC gc, int index) {
    PatternSections.Section section = pattern.sections().get(index);
    Rectangle area = area(section.first(), pattern.last(index, places()));
    gc.setBackground(colorOf(section.treatment()));
    gc.setAlpha(BAND_ALPHA);
    gc.fillRectangle(area);
    gc.setAlpha(255);
    if (index == selected) {
      gc.setLineWidth(isFocusControl() ? 3 : 1);
      gc.drawRectangle(area);
    }
    String label = section.treatment().label();
    boolean fits = gc.textExtent(label).x < area.width - HANDLE_WIDTH;
    centre(gc, fits ? label : label.substring(0, 1), area, 2);
  }

  private static Color colorOf(PatternSections.Treatment treatment) {
    return switch (treatment) {
      case PRESERVE -> ThemeColor.STRING.color();
      case DEFAULT -> ThemeColor.COMMENT.color();
      case CHARACTER -> ThemeColor.FUNCTION.color();
      case STRING -> ThemeColor.ATTRIBUTE.color();
    };
  }

  private void centre(GC gc, String text, Rectangle area, int line) {
    Point size = gc.stringExtent(text);
    gc.drawString(
        text,
        area.x + (area.width - size.x) / 2,
        lineTop(line) + (lineHeight() - size.y) / 2,
        true);
  }

  private Rectangle area(int first, int last) {
    return new Rectangle(
        after(first - 1), lineTop(1), after(last) - after(first - 1), 2 * lineHeight());
  }

  /** Where a place ends. */
  private int after(int place) {
    return MARGIN + (int) Math.round(place * placeWidth());
  }

  private double placeWidth() {
    return (getClientArea().width - 2.0 * MARGIN) / places();
  }

  private int places() {
    int needed = Math.max(sample.length, pattern.sections().getLast().first());
    return Math.clamp(needed, FEWEST_PLACES, MOST_PLACES);
  }

  private int lineTop(int line) {
    return MARGIN + line * lineHeight();
  }

  private int lineHeight() {
    return 2 * getFont().getFontData()[0].getHeight() + 2;
  }
}
