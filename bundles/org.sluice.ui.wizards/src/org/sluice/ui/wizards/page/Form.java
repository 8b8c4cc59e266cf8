package org.sluice.ui.wizards.page;

import java.util.stream.Stream;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Listener;
import org.eclipse.swt.widgets.Text;

/**
 * The content of a wizard's page or of a dialog. Its host asks for a verdict whenever a field,
 * list, table or button that the constructor made is used, and after {@link #recheck}.
 */
public abstract class Form extends Composite {
  private Runnable host = () -> {};

  /** Lays its children out in a grid. */
  protected Form(Composite parent, int columns) {
    super(parent, SWT.NONE);
    GridLayoutFactory.swtDefaults().numColumns(columns).spacing(8, 6).applyTo(this);
  }

  /** Runs on every key stroke, so it must not touch a file or a server. */
  public abstract Verdict verdict();

  /** Called each time that the form comes into view, as earlier pages may have changed. */
  public void entered() {}

  /** Called after the user has used a control, and before the verdict is asked for. */
  protected void edited() {}

  /** Tells the host of a change that it cannot see, such as an answer from the background. */
  public final void recheck() {
    host.run();
  }

  final void reportTo(Runnable listener) {
    host = listener;
    watch(this);
  }

  private void watch(Control control) {
    Listener listener =
        _ -> {
          if (!isDisposed()) {
            edited();
            recheck();
          }
        };
    control.addListener(SWT.Modify, listener);
    control.addListener(SWT.Selection, listener);
    if (control instanceof Text text && (text.getStyle() & SWT.SINGLE) != 0) {
      selectUntilTypedIn(text);
    }
    if (control instanceof Composite parent) {
      Stream.of(parent.getChildren()).forEach(this::watch);
    }
  }

  /** So that typing replaces a proposal, and does not run into it. */
  private static void selectUntilTypedIn(Text text) {
    Listener select = _ -> text.selectAll();
    text.addListener(SWT.FocusIn, select);
    text.addListener(SWT.KeyDown, _ -> text.removeListener(SWT.FocusIn, select));
  }
}
