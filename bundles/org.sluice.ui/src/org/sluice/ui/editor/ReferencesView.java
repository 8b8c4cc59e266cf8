package org.sluice.ui.editor;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.List;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.part.ViewPart;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.plan.Span;
import org.sluice.ui.PlaceList;
import org.sluice.ui.PlaceList.Place;
import org.sluice.ui.files.Editors;

/** Lists the places where a name is declared and used. */
public final class ReferencesView extends ViewPart {
  static final String ID = "org.sluice.ui.references";

  /** A use of a name, and the text of its line. */
  record Reference(Span at, String line) {}

  private @Nullable PlaceList list;

  @Override
  public void createPartControl(Composite parent) {
    list = new PlaceList(parent, "Place", "Line");
    setContentDescription("Put the caret on a name, then choose Navigate > Find References.");
  }

  void show(List<Reference> references) {
    setContentDescription(references.size() == 1 ? "1 place" : references.size() + " places");
    requireNonNull(list).show(references.stream().map(ReferencesView::placeOf).toList());
  }

  private static Place placeOf(Reference reference) {
    Span at = reference.at();
    String place = Path.of(at.file()).getFileName() + ":" + at.line();
    return new Place(place, reference.line(), () -> Editors.open(at));
  }

  @Override
  public void setFocus() {
    requireNonNull(list).setFocus();
  }
}
