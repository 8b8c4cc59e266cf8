package org.sluice.engine.preview;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.sluice.engine.batch.Batch;
import org.sluice.engine.batch.Flags;
import org.sluice.engine.batch.Moments;
import org.sluice.engine.batch.Numbers;
import org.sluice.engine.batch.Partners;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.batch.Vector;
import org.sluice.engine.eval.Explained;
import org.sluice.engine.eval.Lineage;
import org.sluice.engine.eval.Node;
import org.sluice.engine.plan.Expr;
import org.sluice.engine.plan.Field;
import org.sluice.engine.plan.ValueType;
import org.sluice.engine.section.Observer;
import org.sluice.engine.time.DatePrinter;

/** The values that a run computes for one record. */
final class Trace implements Observer {
  /** Enough to show that a quotient goes on. */
  private static final int SHOWN_DECIMALS = 12;

  private final long origin;

  /** The right record of a join's pair. */
  private final long partner;

  private final Map<Integer, Optional<String>> fields = new HashMap<>();
  private final IdentityHashMap<Expr, Optional<String>> results = new IdentityHashMap<>();

  private final IdentityHashMap<Expr, Explained.Reason> reasons = new IdentityHashMap<>();

  Trace(long origin, long partner) {
    this.origin = origin;
    this.partner = partner;
  }

  @Override
  public <V extends Vector> Node<V> watch(Expr expr, Node<V> node, Batch batch) {
    return new Node<>(
        node.values(),
        rows -> {
          V values = node.evaluate(rows);
          for (int i = 0; i < rows.count(); i++) {
            if (isTraced(batch, rows.get(i))) {
              remember(expr, values, rows.get(i));
              if (!(expr instanceof Expr.Ref) && node.step() instanceof Explained step) {
                reasons.put(expr, step.explain(rows.get(i)));
              }
            }
          }
        });
  }

  /** The steps that led to a field's value. A branch that was not taken has none. */
  List<Explanation.Step> stepsTo(Field field, Lineage lineage) {
    var steps = new ArrayList<Explanation.Step>();
    addSteps(field.usedAt(field.at()), lineage, new HashSet<>(), steps);
    return steps;
  }

  /** Before their join, each record of a pair is a row of its own. */
  private boolean isTraced(Batch batch, int row) {
    long other = batch.partners().origin(row);
    return other == Partners.ALONE
        ? batch.origin(row) == origin || batch.origin(row) == partner
        : batch.origin(row) == origin && other == partner;
  }

  private void addSteps(
      Expr expr, Lineage lineage, Set<Integer> seen, List<Explanation.Step> steps) {
    if (!(expr instanceof Expr.Ref ref)) {
      expr.operands().forEach(operand -> addSteps(operand, lineage, seen, steps));
      Optional<String> result = results.get(expr);
      Explained.Reason reason = reasons.get(expr);
      if (reason != null) {
        steps.add(new Explanation.Step(reason.label(), reason.value(), expr.at()));
      } else if (result != null) {
        steps.add(new Explanation.Step(ExprText.of(expr), result.orElse(null), expr.at()));
      }
    } else if (fields.containsKey(ref.field()) && seen.add(ref.field())) {
      Field field = lineage.field(ref.field());
      field.inputs().forEach(input -> addSteps(input, lineage, seen, steps));
      String value = requireNonNull(fields.get(field.id())).orElse(null);
      boolean mereCopy =
          !steps.isEmpty()
              && steps.getLast().label().equalsIgnoreCase(field.name())
              && Objects.equals(steps.getLast().value(), value);
      if (!mereCopy) {
        steps.add(new Explanation.Step(field.name(), value, field.at()));
      }
    }
  }

  private void remember(Expr expr, Vector values, int row) {
    Optional<String> value =
        values.isNull(row) ? Optional.empty() : Optional.of(text(expr.type(), values, row));
    if (expr instanceof Expr.Ref ref) {
      fields.put(ref.field(), value);
    } else {
      results.put(expr, value);
    }
  }

  private static String text(ValueType type, Vector values, int row) {
    return switch (values) {
      case Texts texts -> texts.string(row);
      case Flags flags -> Boolean.toString(flags.get(row));
      case Numbers numbers -> {
        BigDecimal number = numbers.decimal(row);
        yield number.scale() > SHOWN_DECIMALS
            ? number.setScale(SHOWN_DECIMALS, RoundingMode.DOWN).toPlainString() + "..."
            : number.toPlainString();
      }
      case Moments moments -> new DatePrinter(type).text(moments, row);
    };
  }
}
