package org.sluice.ui.privacy.risk;

import static java.util.Objects.requireNonNull;

import org.eclipse.swt.widgets.Composite;
import org.jspecify.annotations.Nullable;
import org.sluice.ui.files.ReadOnlyEditor;
import org.sluice.ui.privacy.measure.SourceInput;

/** Scores the risk of a file, a table or a collection, and tries ways to lower it. */
public final class RiskEditor extends ReadOnlyEditor {
  private @Nullable RiskPane pane;

  @Override
  public void createPartControl(Composite parent) {
    setPartName("Risk of " + getEditorInput().getName());
    pane = new RiskPane(parent, (SourceInput) getEditorInput());
  }

  @Override
  public void setFocus() {
    requireNonNull(pane).setFocus();
  }
}
