package org.sluice.ui.privacy.chart;

import java.util.List;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.SWT;
import org.eclipse.swt.accessibility.AccessibleAdapter;
import org.eclipse.swt.accessibility.AccessibleEvent;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;

/** Bars under a title. Its tool tip, which screen readers get too, has the same in words. */
public final class Chart extends Canvas {
  private static final int MARGIN = 6;

  private String title = "";
  private Drawing drawing = new RowBars(List.of());

  public Chart(Composite parent) {
    super(parent, SWT.DOUBLE_BUFFERED);
    addListener(SWT.Paint, event -> paint(event.gc));
    addListener(SWT.Resize, _ -> redraw());
    getAccessible()
        .addAccessibleListener(
            new AccessibleAdapter() {
              @Override
              public void getName(AccessibleEvent event) {
                event.result = getToolTipText();
              }
            });
  }

  public void show(String heading, Drawing shown) {
    title = heading;
    drawing = shown;
    String words = heading + "\n" + String.join("\n", shown.words());
    setToolTipText(LegacyActionTools.escapeMnemonics(words.strip()));
    redraw();
  }

  public void clear() {
    show("", new RowBars(List.of()));
  }

  private void paint(GC gc) {
    Rectangle area = getClientArea();
    int width = area.width - 2 * MARGIN;
    gc.setForeground(getForeground());
    gc.setFont(JFaceResources.getFontRegistry().getBold(JFaceResources.DEFAULT_FONT));
    gc.drawString(Labels.fitted(gc, title, width), MARGIN, MARGIN, true);
    int top = 2 * MARGIN + gc.getFontMetrics().getHeight();
    gc.setFont(JFaceResources.getDefaultFont());
    drawing.paint(gc, new Rectangle(MARGIN, top, width, area.height - top - MARGIN));
  }
}
