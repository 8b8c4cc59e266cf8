package org.sluice.ui.wizards.source;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import org.eclipse.core.resources.IContainer;
import org.eclipse.swt.widgets.Composite;
import org.sluice.ui.Forms;
import org.sluice.ui.wizards.page.FilePlace;
import org.sluice.ui.wizards.page.Form;
import org.sluice.ui.wizards.page.Verdict;

/** A page that asks for the name and the place of a wizard's file. */
public final class NameForm extends Form {
  private final FilePlace place;

  /** The purpose is a paragraph on what the file is for. */
  public NameForm(
      Composite parent, IContainer start, String stem, String extension, String purpose) {
    super(parent, FilePlace.COLUMNS);
    place = new FilePlace(this, start, stem, extension);
    Forms.paragraph(this, purpose);
  }

  @Override
  public Verdict verdict() {
    return place.verdict();
  }

  /** Once the verdict is complete. */
  public Path path() {
    return place.path();
  }

  public Path folder() {
    return requireNonNull(path().getParent());
  }
}
