package org.sluice.engine.eval;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.IntPredicate;
import org.sluice.engine.batch.BadValue;
import org.sluice.engine.batch.Bytes;
import org.sluice.engine.batch.Flags;
import org.sluice.engine.batch.Rows;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.batch.Vector;

/** The columns, faults and counts of one section on one thread. */
public final class Frame {
  private final List<Vector> columns = new ArrayList<>();
  private final Map<String, Counter> counters = new LinkedHashMap<>();
  private final Faults faults = new Faults();
  private int size;
  private long generation;
  private boolean canFail;

  /** Counts the values to which something happened that the summary reports. */
  public static final class Counter {
    private long count;

    public void increment() {
      count++;
    }
  }

  /** Starts on a batch of so many rows, or again on the same one. */
  public void begin(int rows) {
    size = rows;
    generation++;
    faults.clear();
    for (Vector column : columns) {
      column.reset(rows);
    }
    for (Counter counter : counters.values()) {
      counter.count = 0;
    }
  }

  public int size() {
    return size;
  }

  public Faults faults() {
    return faults;
  }

  /** Whether any node that was bound here can find a record bad. */
  public boolean canFail() {
    return canFail;
  }

  /** Has the column reset for each batch. */
  public <V extends Vector> V own(V column) {
    columns.add(column);
    return column;
  }

  public Counter counter(String remark) {
    return counters.computeIfAbsent(remark, _ -> new Counter());
  }

  /** Hands over this batch's counts. */
  public void reportCounts(BiConsumer<String, Long> total) {
    counters.forEach(
        (remark, counter) -> {
          if (counter.count > 0) {
            total.accept(remark, counter.count);
          }
        });
  }

  /** A node that is NULL where an operand is, and elsewhere follows the rule. */
  public <V extends Vector> Node<V> map(
      V result, Subject subject, List<? extends Node<?>> operands, RowRule<V> rule) {
    var strict = new Vector[operands.size()];
    Arrays.setAll(strict, i -> operands.get(i).values());
    return node(result, subject, operands, strict, rule);
  }

  /** A node whose rule sees NULL operands too. */
  public <V extends Vector> Node<V> mapWithNulls(
      V result, Subject subject, List<? extends Node<?>> operands, RowRule<V> rule) {
    return node(result, subject, operands, new Vector[0], rule);
  }

  /** The node's values with those that need it rewritten. A batch without any is not copied. */
  public Node<Texts> rewrite(
      Node<Texts> node, Subject subject, IntPredicate needed, RowRule<Texts> rule) {
    Texts values = node.values();
    RowRule<Texts> eachRow =
        (row, out) -> {
          if (needed.test(row)) {
            rule.compute(row, out);
          } else {
            out.copy(row, values);
          }
        };
    Node<Texts> rewritten = mapWithNulls(new Texts(), subject, List.of(), eachRow);
    Texts result = rewritten.values();
    return new Node<>(
        result,
        rows -> {
          node.evaluate(rows);
          if (rows.any(needed)) {
            rewritten.evaluate(rows);
          } else {
            result.share(rows, values);
          }
        });
  }

  /** NULL in every row. */
  public Node<Texts> nulls() {
    Texts result = own(new Texts());
    return new Node<>(
        result,
        rows -> {
          for (int i = 0; i < rows.count(); i++) {
            result.setNull(rows.get(i));
          }
        });
  }

  /** The same text in every row. */
  public Node<Texts> constant(String text) {
    byte[] bytes = Bytes.padded(text);
    Texts result = own(new Texts());
    return new Node<>(
        result,
        rows -> {
          result.view(bytes);
          for (int i = 0; i < rows.count(); i++) {
            result.set(rows.get(i), 0, bytes.length - Bytes.SLACK);
          }
        });
  }

  /** A node for several users, which computes each row once and only when it is asked for. */
  public <V extends Vector> Node<V> shared(Node<V> node) {
    return new Node<>(node.values(), new Memo(node.step()));
  }

  private <V extends Vector> Node<V> node(
      V result,
      Subject subject,
      List<? extends Node<?>> operands,
      Vector[] strict,
      RowRule<V> rule) {
    own(result);
    canFail = true;
    return new Node<>(
        result,
        rows -> {
          for (Node<?> operand : operands) {
            operand.step().run(rows);
          }
          for (int i = 0; i < rows.count(); i++) {
            computeRow(rows.get(i), result, subject, strict, rule);
          }
        });
  }

  private <V extends Vector> void computeRow(
      int row, V result, Subject subject, Vector[] strict, RowRule<V> rule) {
    for (Vector operand : strict) {
      if (operand.isNull(row)) {
        result.setNull(row);
        return;
      }
    }
    try {
      rule.compute(row, result);
    } catch (BadValue bad) {
      faults.add(row, subject.fault(bad));
      result.setNull(row);
    }
  }

  /** Mostly all users ask for the same rows, so they are flagged only once one asks for others. */
  private final class Memo implements Node.Step {
    private final Node.Step step;
    private final Rows first = new Rows();
    private final Flags done = new Flags();
    private final Rows missing = new Rows();
    private long begunIn;
    private boolean flagged;

    Memo(Node.Step step) {
      this.step = step;
    }

    @Override
    public void run(Rows rows) {
      if (begunIn != generation) {
        begunIn = generation;
        flagged = false;
        runFor(first.copy(rows));
      } else if (!first.isSameAs(rows)) {
        if (!flagged) {
          flagged = true;
          done.clear(size);
          done.set(first, true);
        }
        done.set(missing.where(rows, done, false), true);
        runFor(missing);
      }
    }

    private void runFor(Rows rows) {
      if (rows.count() > 0) {
        step.run(rows);
      }
    }
  }
}
