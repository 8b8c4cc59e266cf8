package org.sluice.ui.privacy.chart;

import java.util.ArrayList;
import java.util.List;
import java.util.function.LongToIntFunction;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.jspecify.annotations.Nullable;
import org.sluice.design.profile.Bar;
import org.sluice.design.profile.Figures;
import org.sluice.ui.ThemeColor;

/** A labelled row for each bar, as far as there is room. */
public record RowBars(List<Row> rows) implements Drawing {
  private static final int GAP = 8;
  private static final int LEADING = 2;

  /**
   * One bar.
   *
   * @param before an earlier count, drawn hollow above it
   */
  public record Row(String label, @Nullable Long before, long count, String figure) {
    long longest() {
      return before == null ? count : Math.max(before, count);
    }
  }

  /** Each bar with its share of a total. */
  public static RowBars of(List<Bar> bars, long total) {
    return new RowBars(
        bars.stream()
            .filter(bar -> bar.count() > 0)
            .map(
                bar ->
                    new Row(
                        Labels.visible(bar.label()),
                        null,
                        bar.count(),
                        Figures.count(bar.count())
                            + " ("
                            + Figures.percent(bar.count(), total)
                            + ")"))
            .toList());
  }

  /** Two counts of the same things. The shorter list lacks the last of them. */
  public static RowBars comparing(List<Bar> before, List<Bar> after) {
    List<Bar> longer = after.size() > before.size() ? after : before;
    var rows = new ArrayList<Row>();
    for (int i = 0; i < longer.size(); i++) {
      long old = i < before.size() ? before.get(i).count() : 0;
      long now = i < after.size() ? after.get(i).count() : 0;
      if (old + now > 0) {
        rows.add(
            new Row(
                longer.get(i).label(), old, now, Figures.count(old) + " → " + Figures.count(now)));
      }
    }
    return new RowBars(rows);
  }

  @Override
  public void paint(GC gc, Rectangle area) {
    int line = gc.getFontMetrics().getHeight() + LEADING;
    int fitting = Math.max(0, area.height / line);
    List<Row> shown =
        rows.subList(0, fitting < rows.size() ? Math.max(0, fitting - 1) : rows.size());
    int labels = Math.min(area.width / 2, Labels.widest(gc, shown.stream().map(Row::label)));
    int room = area.width - labels - Labels.widest(gc, shown.stream().map(Row::figure)) - 2 * GAP;
    long most = rows.stream().mapToLong(Row::longest).max().orElse(1);
    LongToIntFunction length = count -> (int) Math.ceilDiv(Math.max(1, room) * count, most);
    int left = area.x + labels + GAP;
    int y = area.y;
    gc.setBackground(ThemeColor.TYPE.color());
    for (Row row : shown) {
      gc.drawString(Labels.fitted(gc, row.label(), labels), area.x, y, true);
      paintBars(gc, row, new Point(left, y + LEADING), line - 3 * LEADING, length);
      gc.drawString(row.figure(), left + length.applyAsInt(row.longest()) + GAP, y, true);
      y += line;
    }
    if (shown.size() < rows.size()) {
      gc.drawString("and " + (rows.size() - shown.size()) + " more", area.x, y, true);
    }
  }

  @Override
  public List<String> words() {
    return rows.stream().map(row -> row.label() + ": " + row.figure()).toList();
  }

  private static void paintBars(
      GC gc, Row row, Point corner, int height, LongToIntFunction length) {
    Long before = row.before();
    int above = before == null ? 0 : height / 2;
    if (before != null && before > 0) {
      gc.drawRectangle(corner.x, corner.y, length.applyAsInt(before), above - 1);
    }
    gc.fillRectangle(corner.x, corner.y + above, length.applyAsInt(row.count()), height - above);
  }
}
