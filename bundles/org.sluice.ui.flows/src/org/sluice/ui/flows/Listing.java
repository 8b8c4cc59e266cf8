package org.sluice.ui.flows;

import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridLayout;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Text;
import org.sluice.ui.Forms;

/** A labelled, read-only text in a fixed font, which shows what Finish will write. */
public final class Listing {
  private Listing() {}

  /** Takes the full width of a form's grid, and any height that is left. */
  public static Text create(Composite form, String name) {
    int columns = ((GridLayout) form.getLayout()).numColumns;
    Forms.paragraph(form, name);
    var text = new Text(form, SWT.BORDER | SWT.MULTI | SWT.READ_ONLY | SWT.WRAP | SWT.V_SCROLL);
    text.setFont(JFaceResources.getTextFont());
    GridDataFactory.fillDefaults().span(columns, 1).grab(true, true).hint(100, 40).applyTo(text);
    return text;
  }
}
