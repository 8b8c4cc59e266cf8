package org.sluice.ui;

import static org.eclipse.jface.widgets.WidgetFactory.label;
import static org.eclipse.jface.widgets.WidgetFactory.text;

import java.nio.file.Path;
import java.util.Optional;
import org.eclipse.core.runtime.Platform;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.widgets.WidgetFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.layout.GridLayout;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.FileDialog;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Text;

/** The parts that dialogs and preference pages have in common. */
public final class Forms {
  private static final int TEXT_WIDTH = 360;
  private static final String UNSTYLED = "org.eclipse.e4.ui.css.disabled";

  private Forms() {}

  /**
   * Leaves a control, like the buttons and fields made here, to GTK's own dark look. The dark style
   * sheet would hide that it is disabled, and drown a hint.
   */
  public static <C extends Control> C unstyled(C control) {
    control.setData(UNSTYLED, Platform.OS.isLinux());
    return control;
  }

  /** Text that wraps at the width of the parent's grid. */
  public static Label paragraph(Composite parent, String text) {
    int columns = ((GridLayout) parent.getLayout()).numColumns;
    return label(SWT.WRAP)
        .text(text)
        .layoutData(
            GridDataFactory.fillDefaults()
                .span(columns, 1)
                .grab(true, false)
                .hint(TEXT_WIDTH, SWT.DEFAULT)
                .create())
        .create(parent);
  }

  /** A button as wide as its column. */
  public static Button button(Composite parent, String text, Runnable action) {
    return WidgetFactory.button(SWT.PUSH)
        .data(UNSTYLED, Platform.OS.isLinux())
        .text(text)
        .layoutData(new GridData(SWT.FILL, SWT.CENTER, false, false))
        .onSelect(_ -> action.run())
        .create(parent);
  }

  /** A labelled field that fills so many columns after its label. */
  public static Text field(Composite parent, String name, int style, int columns) {
    label(SWT.NONE).text(name).create(parent);
    return text(SWT.BORDER | style)
        .data(UNSTYLED, Platform.OS.isLinux())
        .layoutData(
            GridDataFactory.fillDefaults()
                .align(SWT.FILL, SWT.CENTER)
                .span(columns, 1)
                .grab(true, false)
                .hint(TEXT_WIDTH, SWT.DEFAULT)
                .create())
        .create(parent);
  }

  public static Optional<Path> chooseFile(Shell parent, String title) {
    var dialog = new FileDialog(parent, SWT.OPEN);
    dialog.setText(title);
    return dialog.openDialog().map(Path::of);
  }
}
