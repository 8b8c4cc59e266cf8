package org.sluice.engine.plan;

import java.io.Serializable;

/** A part of a written record. */
public sealed interface Item extends Serializable {
  /**
   * A {@code /FIELD}, whose source is {@link Source.Derived}.
   *
   * @param heading the format's own attribute, such as {@code CDEF}, else the field's name
   */
  record Placed(Field field, Placement placement, String heading) implements Item {}

  /** A {@code /DATA}: a literal, or a choice among literals. */
  record Data(Expr text) implements Item {}
}
