package org.sluice.ui.wizards.job;

import static org.eclipse.jface.widgets.WidgetFactory.label;

import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.widgets.WidgetFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.sluice.ui.wizards.layout.SampleGrid;

/** The parts of which the job wizards' pages are laid out. */
final class Grids {
  private Grids() {}

  /** A grid that is only as large as its content, at the top of its cell. */
  static Composite compact(Composite parent, int columns) {
    var grid = new Composite(parent, SWT.NONE);
    GridLayoutFactory.fillDefaults().numColumns(columns).spacing(8, 4).applyTo(grid);
    GridDataFactory.fillDefaults().align(SWT.FILL, SWT.TOP).applyTo(grid);
    return grid;
  }

  /** A grid that takes the room that there is. */
  static Composite filling(Composite parent, int columns) {
    Composite grid = compact(parent, columns);
    GridDataFactory.fillDefaults().grab(true, true).applyTo(grid);
    return grid;
  }

  static void caption(Composite parent, String text) {
    label(SWT.NONE).text(text).create(parent);
  }

  static Button checkBox(Composite parent, String text) {
    return WidgetFactory.button(SWT.CHECK).text(text).create(parent);
  }

  /** The sample rows, which have the foot of every page. */
  static SampleGrid sample(Composite page) {
    var sample = new SampleGrid(page);
    GridDataFactory.fillDefaults().grab(true, true).hint(SWT.DEFAULT, 130).applyTo(sample);
    return sample;
  }
}
