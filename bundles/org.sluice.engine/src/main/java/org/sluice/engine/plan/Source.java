package org.sluice.engine.plan;

import java.io.Serializable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Where a field's value comes from. */
public sealed interface Source extends Serializable {
  /**
   * A field of a delimited input. In CSV all have the same separator and frame.
   *
   * @param position from 1
   * @param separator not empty, and free of line ends and the frame
   * @param frame one ASCII character, or empty for none
   * @param heading {@code CDEF}, else the field's name
   */
  record Delimited(int position, String separator, String frame, String heading)
      implements Source {}

  /**
   * Columns of an input record.
   *
   * @param position from 1
   * @param size null for the rest of the record
   */
  record Fixed(int position, @Nullable Integer size) implements Source {}

  /**
   * A value that a store finds by its name.
   *
   * @param name the format's own attribute, such as {@code JDEF}, else the field's name
   * @param position from 1
   */
  record Named(String name, int position) implements Source {}

  /**
   * A copy or an expression, spelt as the field's type.
   *
   * @param precision decimals; only on a number
   * @param thousands {@code MILL}; only on a number
   */
  record Derived(Expr value, @Nullable Integer precision, boolean thousands) implements Source {}

  /** Whichever of these same-named fields the record's own input has, else NULL. */
  record Gathered(List<Expr.Ref> fields) implements Source {
    public Gathered {
      fields = List.copyOf(fields);
    }
  }
}
