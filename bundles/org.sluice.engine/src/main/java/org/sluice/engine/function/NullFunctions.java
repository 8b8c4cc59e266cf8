package org.sluice.engine.function;

import static org.sluice.engine.function.Parameter.text;

import java.util.ArrayList;
import java.util.List;
import org.sluice.engine.batch.Flags;
import org.sluice.engine.batch.Numbers;
import org.sluice.engine.batch.Rows;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.eval.Binder;
import org.sluice.engine.eval.CommonType;
import org.sluice.engine.eval.Node;
import org.sluice.engine.number.NumberParser;
import org.sluice.engine.plan.Expr;
import org.sluice.engine.plan.ValueType;

/** Functions that look at whether there is a value. */
final class NullFunctions {
  static final List<FunctionSpec> ALL =
      List.of(
          FunctionSpec.named("coalesce", "The first value that is not NULL.")
              .takes(text("value"), text("other"))
              .repeatingLast(1)
              .example("\"\", \"none\"", "")
              .gives(CommonType::of, NullFunctions::coalesce),
          FunctionSpec.named("isnull", "Whether the value is NULL.")
              .takes(text("value"))
              .example("\"\"", "false")
              .gives(ValueType.CONDITION, NullFunctions::isNull),
          FunctionSpec.named("isempty", "Whether the value is NULL, empty or all blanks.")
              .takes(text("value"))
              .example("\"  \"", "true")
              .gives(ValueType.CONDITION, NullFunctions::isEmpty),
          FunctionSpec.named("isnumeric", "Whether the value is a number.")
              .takes(text("value"))
              .example("\"-1,250.5\"", "true")
              .example("\"12 kg\"", "false")
              .gives(ValueType.CONDITION, NullFunctions::isNumeric));

  private NullFunctions() {}

  /** A later argument is computed only where all before it are NULL. */
  private static Node<?> coalesce(Arguments call) {
    Binder binder = call.binder();
    var candidates = new ArrayList<Node<Texts>>();
    for (int i = 0; i < call.count(); i++) {
      Expr value = call.get(i);
      candidates.add(
          binder.scope().guard(() -> binder.spelt(value, call.resultType(), null, false)));
    }
    Texts result = binder.frame().own(new Texts());
    Flags missing = binder.frame().own(new Flags());
    var open = new Rows();
    return new Node<>(
        result,
        rows -> {
          open.copy(rows);
          for (Node<Texts> candidate : candidates) {
            Texts values = candidate.evaluate(open);
            for (int i = 0; i < open.count(); i++) {
              result.copy(open.get(i), values);
              missing.set(open.get(i), values.isNull(open.get(i)));
            }
            open.where(open, missing, true);
          }
        });
  }

  private static Node<?> isNull(Arguments call) {
    Texts text = call.text(0);
    return call.mapWithNulls(new Flags(), (row, out) -> out.set(row, text.isNull(row)));
  }

  private static Node<?> isEmpty(Arguments call) {
    Texts text = call.text(0);
    return call.mapWithNulls(new Flags(), (row, out) -> out.set(row, text.isBlank(row)));
  }

  private static Node<?> isNumeric(Arguments call) {
    Texts text = call.text(0);
    var parser = new NumberParser(call.get(0).type());
    Numbers scratch = call.binder().frame().own(new Numbers());
    return call.map(
        new Flags(),
        (row, out) -> out.set(row, parser.tryParse(text, row, scratch) && !scratch.isNull(row)));
  }
}
