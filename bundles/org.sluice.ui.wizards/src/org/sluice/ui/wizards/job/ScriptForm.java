package org.sluice.ui.wizards.job;

import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.jface.text.Document;
import org.eclipse.jface.text.TextViewer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.sluice.design.guide.Step;
import org.sluice.design.job.JobDraft;
import org.sluice.ui.Forms;
import org.sluice.ui.editor.Coloring;

/** The page that shows the script as Finish will write it. */
final class ScriptForm extends StepForm {
  private final TextViewer viewer;

  ScriptForm(Composite parent, JobSession session) {
    super(parent, session, Step.SCRIPT);
    Grids.caption(this, "&Script:");
    viewer = new TextViewer(this, SWT.BORDER | SWT.H_SCROLL | SWT.V_SCROLL);
    viewer.setEditable(false);
    viewer.getTextWidget().setFont(JFaceResources.getTextFont());
    Forms.unstyled(viewer.getTextWidget()).setMargins(6, 4, 6, 4);
    GridDataFactory.fillDefaults().grab(true, true).hint(100, 100).applyTo(viewer.getControl());
    new Coloring().install(viewer);
  }

  @Override
  void show(JobDraft draft) {
    viewer.setDocument(new Document(draft.text()));
  }
}
