package org.sluice.ui.privacy.measure;

import java.nio.file.Path;
import org.eclipse.swt.widgets.Composite;
import org.sluice.ui.wizards.page.Form;
import org.sluice.ui.wizards.page.Verdict;
import org.sluice.ui.wizards.source.SourcePicker;

/** Asks for the source to measure. */
final class PickerForm extends Form {
  private final SourcePicker picker;
  private final Path folder;
  private final String proposed;

  PickerForm(Composite parent, Path folder, String proposed) {
    super(parent, 1);
    this.folder = folder;
    this.proposed = proposed;
    picker = new SourcePicker(this, SourcePicker.Use.SOURCE, () -> folder);
  }

  @Override
  public void entered() {
    picker.show(proposed, null);
  }

  @Override
  public Verdict verdict() {
    return picker.verdict();
  }

  SourceInput input() {
    return new SourceInput(picker.address(), folder, picker.statedFormat());
  }
}
