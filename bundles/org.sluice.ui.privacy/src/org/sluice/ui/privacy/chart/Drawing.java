package org.sluice.ui.privacy.chart;

import java.util.List;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Rectangle;

/** The bars of a chart. */
public sealed interface Drawing permits RowBars, ColumnBars {
  void paint(GC gc, Rectangle area);

  /** A line for each bar. */
  List<String> words();
}
