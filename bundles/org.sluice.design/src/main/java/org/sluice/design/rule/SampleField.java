package org.sluice.design.rule;

import java.util.List;
import org.sluice.engine.plan.ValueType;

/**
 * A field, and some of its values as its source spells them.
 *
 * @param values without NULLs; none if the source cannot be read
 */
public record SampleField(String name, ValueType type, List<String> values) {
  public SampleField {
    values = List.copyOf(values);
  }

  public SampleField withValues(List<String> others) {
    return new SampleField(name, type, others);
  }
}
