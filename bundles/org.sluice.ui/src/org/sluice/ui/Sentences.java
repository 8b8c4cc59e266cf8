package org.sluice.ui;

import static org.eclipse.jface.widgets.WidgetFactory.label;

import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.layout.GridLayout;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.ui.ISharedImages;
import org.eclipse.ui.PlatformUI;

/**
 * Text that wraps, with an icon that says whether it tells of a failure. It takes no room when
 * empty.
 */
public final class Sentences extends Composite {
  private static final int LEAST_WIDTH = 100;
  private static final int MOST_CHARACTERS = 600;

  private final Label icon;
  private final Label words;

  /** Fills a row of the parent's grid. */
  public Sentences(Composite parent) {
    super(parent, SWT.NONE);
    GridLayoutFactory.fillDefaults().numColumns(2).margins(4, 4).applyTo(this);
    int columns = ((GridLayout) parent.getLayout()).numColumns;
    GridDataFactory.fillDefaults()
        .span(columns, 1)
        .grab(true, false)
        .hint(LEAST_WIDTH, SWT.DEFAULT)
        .applyTo(this);
    icon = label(SWT.NONE).layoutData(new GridData(SWT.LEFT, SWT.TOP, false, false)).create(this);
    words = label(SWT.WRAP).layoutData(new GridData(SWT.FILL, SWT.TOP, true, false)).create(this);
    inform("");
  }

  public void inform(String text) {
    show(ISharedImages.IMG_OBJS_INFO_TSK, text);
  }

  public void warn(String text) {
    show(ISharedImages.IMG_OBJS_WARN_TSK, text);
  }

  public void fail(String text) {
    show(ISharedImages.IMG_OBJS_ERROR_TSK, text);
  }

  private void show(String image, String text) {
    icon.setImage(PlatformUI.getWorkbench().getSharedImages().getImage(image));
    String start =
        text.length() > MOST_CHARACTERS ? text.substring(0, MOST_CHARACTERS) + "…" : text;
    words.setText(LegacyActionTools.escapeMnemonics(start));
    setVisible(!text.isEmpty());
    ((GridData) getLayoutData()).exclude = text.isEmpty();
    getParent().layout(true, true);
  }
}
