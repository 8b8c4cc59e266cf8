package org.sluice.ui.wizards.discover;

import java.util.List;
import java.util.TreeSet;
import java.util.function.Consumer;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.ScrollBar;
import org.sluice.ui.ThemeColor;

/**
 * Lines of fixed columns under a scale. A click cuts a column there, or takes the cut away; so does
 * the space bar, at a caret that the arrow keys move.
 */
final class Ruler extends Canvas {
  private static final int MARGIN = 8;
  private static final int TICK = 4;
  private static final int NUMBERED = 10;

  private final Consumer<List<Integer>> changed;
  private final Point cell;
  private List<int[]> lines = List.of();
  private List<Integer> starts = List.of(1);
  private int width;
  private int caret = 2;

  /** The listener gets the first character of each column, from 1. */
  Ruler(Composite parent, Consumer<List<Integer>> changed) {
    super(parent, SWT.H_SCROLL | SWT.BORDER | SWT.DOUBLE_BUFFERED);
    this.changed = changed;
    setFont(JFaceResources.getTextFont());
    setToolTipText(
        "Click where a column starts, or on a cut to take it away. The arrow keys and the space bar do the same.");
    var measure = new GC(this);
    cell = measure.textExtent("0");
    measure.dispose();
    addListener(SWT.Paint, event -> paint(event.gc));
    addListener(SWT.MouseDown, this::click);
    addListener(SWT.KeyDown, this::press);
    addListener(
        SWT.Traverse,
        event -> event.doit = event.keyCode != SWT.ARROW_LEFT && event.keyCode != SWT.ARROW_RIGHT);
    addListener(SWT.FocusIn, _ -> redraw());
    addListener(SWT.FocusOut, _ -> redraw());
    addListener(SWT.Resize, _ -> fitScrollBar());
    getHorizontalBar().addListener(SWT.Selection, _ -> redraw());
  }

  void show(List<String> text, List<Integer> columnStarts) {
    lines = text.stream().map(line -> line.codePoints().toArray()).toList();
    width = lines.stream().mapToInt(line -> line.length).max().orElse(0);
    starts = columnStarts;
    fitScrollBar();
    redraw();
  }

  private int visibleCharacters() {
    return Math.max(1, (getClientArea().width - 2 * MARGIN) / cell.x);
  }

  private void fitScrollBar() {
    ScrollBar bar = getHorizontalBar();
    bar.setValues(bar.getSelection(), 0, width + 1, visibleCharacters(), 1, visibleCharacters());
  }

  /** The left edge of a character, counted from 1. */
  private int edgeOf(int column) {
    return MARGIN + (column - 1 - getHorizontalBar().getSelection()) * cell.x;
  }

  private void click(Event event) {
    setFocus();
    caret = Math.round((float) (event.x - edgeOf(1)) / cell.x) + 1;
    toggle();
  }

  private void press(Event event) {
    switch (event.keyCode) {
      case SWT.ARROW_LEFT -> moveCaret(caret - 1);
      case SWT.ARROW_RIGHT -> moveCaret(caret + 1);
      case SWT.HOME -> moveCaret(1);
      case SWT.END -> moveCaret(width);
      case SWT.SPACE -> toggle();
      default -> {}
    }
  }

  private void moveCaret(int column) {
    caret = Math.clamp(column, 2, Math.max(2, width));
    ScrollBar bar = getHorizontalBar();
    bar.setSelection(Math.clamp(bar.getSelection(), caret - 1 - visibleCharacters(), caret - 2));
    redraw();
  }

  private void toggle() {
    if (caret > 1 && caret <= width) {
      var cuts = new TreeSet<>(starts);
      if (!cuts.remove(caret)) {
        cuts.add(caret);
      }
      starts = List.copyOf(cuts);
      changed.accept(starts);
    }
    redraw();
  }

  private void paint(GC gc) {
    int first = getHorizontalBar().getSelection() + 1;
    int last = first + visibleCharacters();
    int top = cell.y + 2 * TICK;
    for (int row = 0; row < lines.size() && top + row * cell.y < getClientArea().height; row++) {
      // One at a time, so that a character of another width cannot shift the rest.
      for (int column = first; column <= Math.min(last, lines.get(row).length); column++) {
        gc.drawString(
            Character.toString(lines.get(row)[column - 1]),
            edgeOf(column),
            top + TICK + row * cell.y,
            true);
      }
    }
    gc.setForeground(ThemeColor.COMMENT.color());
    gc.drawLine(0, top, getClientArea().width, top);
    for (int column = first; column <= last; column++) {
      boolean numbered = column == 1 || column % NUMBERED == 0;
      int middle = edgeOf(column) + cell.x / 2;
      gc.drawLine(middle, top - (numbered ? 2 * TICK : TICK), middle, top);
      if (numbered) {
        gc.drawString(
            Integer.toString(column),
            middle - gc.textExtent(Integer.toString(column)).x / 2,
            0,
            true);
      }
    }
    paintCuts(gc, top);
  }

  private void paintCuts(GC gc, int top) {
    int bottom = getClientArea().height;
    gc.setForeground(ThemeColor.FUNCTION.color());

    starts.stream()
        .filter(start -> start > 1)
        .forEach(start -> gc.drawLine(edgeOf(start), top - TICK, edgeOf(start), bottom));
    if (isFocusControl()) {
      gc.setForeground(getForeground());

      gc.setLineStyle(SWT.LINE_DOT);
      gc.drawLine(edgeOf(caret), 0, edgeOf(caret), bottom);
    }
  }
}
