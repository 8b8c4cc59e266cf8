package org.sluice.engine.plan;

import java.io.Serializable;
import java.util.List;

/**
 * One definition of a name. Each {@code /FIELD} is a field of its own, a plain copy too.
 *
 * @param id unique in the job
 * @param personal marked {@code PERSONAL}, or overlapping a field that is
 */
public record Field(int id, String name, ValueType type, Source source, boolean personal, Span at)
    implements Serializable {

  /** A use of this field. */
  public Expr.Ref usedAt(Span use) {
    return new Expr.Ref(id, name, type, use);
  }

  public boolean isStored() {
    return inputs().isEmpty();
  }

  /** The expressions that the value comes from; none for a stored field. */
  public List<Expr> inputs() {
    return switch (source) {
      case Source.Delimited _, Source.Fixed _, Source.Named _ -> List.of();
      case Source.Derived derived -> List.of(derived.value());
      case Source.Gathered gathered -> List.copyOf(gathered.fields());
    };
  }
}
