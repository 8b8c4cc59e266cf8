package org.sluice.ui;

import org.eclipse.swt.widgets.Composite;

/** A table of two columns, whose rows lead to a place in a file on Enter or a double click. */
public final class PlaceList extends TextTable<PlaceList.Place> {
  /** A row, and how to go to its place. */
  public record Place(String name, String detail, Runnable open) {}

  public PlaceList(Composite parent, String nameHeading, String detailHeading) {
    super(parent);
    addColumn(nameHeading, Place::name);
    addColumn(detailHeading, Place::detail);
    onOpen(place -> place.open().run());
  }
}
