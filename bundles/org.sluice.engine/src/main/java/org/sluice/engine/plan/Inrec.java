package org.sluice.engine.plan;

import java.io.Serializable;
import java.util.List;

/** The {@code /INREC} section. Its text fields are cut and padded to their {@code SIZE}. */
public record Inrec(Layout.Items layout, List<Filter> filters, Span at) implements Serializable {
  public Inrec {
    filters = List.copyOf(filters);
  }
}
