package org.sluice.ui.privacy.profile;

import static java.util.Objects.requireNonNull;

import org.eclipse.swt.widgets.Composite;
import org.jspecify.annotations.Nullable;
import org.sluice.ui.files.ReadOnlyEditor;
import org.sluice.ui.privacy.measure.SourceInput;

/** Shows the profile of a file, a table or a collection. */
public final class ProfileEditor extends ReadOnlyEditor {
  private @Nullable ProfilePane pane;

  @Override
  public void createPartControl(Composite parent) {
    setPartName("Profile of " + getEditorInput().getName());
    pane = new ProfilePane(parent, (SourceInput) getEditorInput());
  }

  @Override
  public void setFocus() {
    requireNonNull(pane).setFocus();
  }
}
