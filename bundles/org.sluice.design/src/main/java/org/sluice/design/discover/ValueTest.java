package org.sluice.design.discover;

import org.sluice.engine.batch.Moments;
import org.sluice.engine.batch.Numbers;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.number.NumberParser;
import org.sluice.engine.plan.Kind;
import org.sluice.engine.plan.ValueType;
import org.sluice.engine.time.DateParser;

/** Tells whether a run could read a value as one of a type. One thread uses an instance. */
@FunctionalInterface
public interface ValueTest {
  boolean reads(Texts values, int row);

  static ValueTest of(ValueType type) {
    if (type.kind() == Kind.NUMBER) {
      var parser = new NumberParser(type);
      var scratch = new Numbers();
      return (values, row) -> {
        scratch.reset(row + 1);
        return parser.tryParse(values, row, scratch);
      };
    }
    if (type.kind().isTemporal()) {
      var parser = new DateParser(type);
      var scratch = new Moments();
      return (values, row) -> {
        scratch.reset(row + 1);
        return parser.tryParse(values, row, scratch);
      };
    }
    return (_, _) -> true;
  }
}
