package org.sluice.ui.wizards.job;

import java.nio.file.Path;
import org.eclipse.core.resources.IContainer;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.widgets.WidgetFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Text;
import org.sluice.design.guide.JobKind;
import org.sluice.ui.Forms;
import org.sluice.ui.wizards.page.FilePlace;
import org.sluice.ui.wizards.page.Form;
import org.sluice.ui.wizards.page.Verdict;

/** Asks what a new job is called, where it goes, and whether it gets a flow. */
final class JobNameForm extends Form {
  private final FilePlace place;
  private final Text purpose;
  private final Button flow;

  JobNameForm(Composite parent, IContainer start, JobKind kind) {
    super(parent, FilePlace.COLUMNS);
    place = new FilePlace(this, start, kind.stem(), "scl", "fcl", "rcl", "ncl");
    purpose = Forms.field(this, "&Description:", SWT.NONE, FilePlace.COLUMNS - 1);
    purpose.setMessage("Optional. It becomes the comment at the top of the script");

    Composite results = Grids.compact(this, 2);
    GridLayoutFactory.fillDefaults().numColumns(2).spacing(24, 10).applyTo(results);
    GridDataFactory.fillDefaults().span(FilePlace.COLUMNS, 1).indent(0, 16).applyTo(results);
    result(results, "Create &script", "A job that you can run, edit and share.").setSelection(true);
    flow =
        result(
            results,
            "Create f&low",
            "The script, and a flow that runs it. More steps can be added in the flow's diagram.");
  }

  private static Button result(Composite parent, String name, String explanation) {
    Button button = WidgetFactory.button(SWT.RADIO).text(name).create(parent);
    Grids.caption(parent, explanation);
    return button;
  }

  @Override
  public Verdict verdict() {
    return place.verdict();
  }

  Path script() {
    return place.path();
  }

  String purpose() {
    return purpose.getText().strip();
  }

  boolean makesFlow() {
    return flow.getSelection();
  }
}
