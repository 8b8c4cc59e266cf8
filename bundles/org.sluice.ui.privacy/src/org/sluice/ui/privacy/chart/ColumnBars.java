package org.sluice.ui.privacy.chart;

import java.util.List;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.sluice.design.profile.Bar;
import org.sluice.design.profile.Figures;
import org.sluice.ui.ThemeColor;

/** Upright bars along an axis. */
public record ColumnBars(List<Bar> bars) implements Drawing {
  private static final int GAP = 6;
  private static final int WIDEST_STEP = 80;
  private static final int FAINT = 90;
  private static final int OPAQUE = 255;

  @Override
  public void paint(GC gc, Rectangle area) {
    if (bars.isEmpty()) {
      return;
    }
    long most = bars.stream().mapToLong(Bar::count).max().orElseThrow();
    int line = gc.getFontMetrics().getHeight();
    int left = area.x + gc.stringExtent(Figures.count(most)).x + GAP;
    int step = Math.clamp((area.x + area.width - left) / bars.size(), 1, WIDEST_STEP);
    var plot = new Rectangle(left, area.y + line / 2, step * bars.size(), area.height - 2 * line);
    paintScale(gc, plot, most);
    gc.setBackground(ThemeColor.TYPE.color());
    for (int i = 0; i < bars.size(); i++) {
      gc.fillRectangle(
          column(plot, plot.x + i * step + 1, Math.max(1, step - 2), bars.get(i).count(), most));
    }
    paintAxis(gc, area, plot, step);
  }

  @Override
  public List<String> words() {
    return bars.stream().map(bar -> bar.label() + ": " + Figures.count(bar.count())).toList();
  }

  private static void paintScale(GC gc, Rectangle plot, long most) {
    for (long count : new long[] {0, most}) {
      int y = column(plot, 0, 0, count, most).y;
      Point size = gc.stringExtent(Figures.count(count));
      gc.drawString(Figures.count(count), plot.x - GAP - size.x, y - size.y / 2, true);
      gc.setAlpha(FAINT);
      gc.drawLine(plot.x, y, plot.x + plot.width, y);
      gc.setAlpha(OPAQUE);
    }
  }

  /** Labels as many bars as have room: a range at its start, and a single value in its middle. */
  private void paintAxis(GC gc, Rectangle area, Rectangle plot, int step) {
    int every = Math.ceilDiv(Labels.widest(gc, bars.stream().map(Bar::value)) + GAP, step);
    int y = plot.y + plot.height;
    for (int i = 0; i < bars.size(); i += every) {
      int tick = plot.x + i * step + (bars.get(i).below() == null ? step / 2 : 0);
      int width = gc.stringExtent(bars.get(i).value()).x;
      int x = tick - width / 2;
      if (x >= area.x - GAP && x + width <= area.x + area.width + GAP) {
        gc.drawLine(tick, y, tick, y + GAP / 2);
        gc.drawString(bars.get(i).value(), x, y + GAP, true);
      }
    }
  }

  private static Rectangle column(Rectangle plot, int x, int width, long count, long most) {
    int height = (int) Math.ceilDiv(Math.max(0, plot.height) * count, Math.max(1, most));
    return new Rectangle(x, plot.y + plot.height - height, width, height);
  }
}
