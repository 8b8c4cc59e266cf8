package org.sluice.engine.pipeline;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.plan.Action;
import org.sluice.engine.plan.Address;
import org.sluice.engine.plan.DataType;
import org.sluice.engine.plan.Expr;
import org.sluice.engine.plan.Field;
import org.sluice.engine.plan.Filter;
import org.sluice.engine.plan.Input;
import org.sluice.engine.plan.Item;
import org.sluice.engine.plan.Job;
import org.sluice.engine.plan.JobOptions;
import org.sluice.engine.plan.Key;
import org.sluice.engine.plan.Layout;
import org.sluice.engine.plan.Output;
import org.sluice.engine.plan.Placement;
import org.sluice.engine.plan.Rejects;
import org.sluice.engine.plan.Secret;
import org.sluice.engine.plan.Source;
import org.sluice.engine.plan.Span;
import org.sluice.engine.plan.TextFormat;
import org.sluice.engine.plan.ValueType;

/** Builds small plans by hand, as the compiler would. */
public final class Plans {
  public static final Span AT = new Span("job.scl", 1, 1, 0, 0);

  private final List<Field> stored = new ArrayList<>();
  private final List<Output> outputs = new ArrayList<>();
  private final TextFormat format;
  private final String path;
  private int nextId;
  private @Nullable Integer headerLine;
  private @Nullable Rejects rejects;
  private long skip;
  private long skipLast;
  private long collect = Long.MAX_VALUE;
  private Action action = new Action.Report();

  public Plans(String path, TextFormat format) {
    this.path = path;
    this.format = format;
  }

  /** Adds the input's next field, which a comma separates from the others. */
  public Expr field(String name, DataType type) {
    var source = new Source.Delimited(stored.size() + 1, ",", format.csv() ? "\"" : "", name);
    stored.add(new Field(nextId++, name, ValueType.of(type), source, false, AT));
    return stored.getLast().usedAt(AT);
  }

  public Plans header(int line) {
    headerLine = line;
    return this;
  }

  public Plans limits(long first, long last, long most) {
    skip = first;
    skipLast = last;
    collect = most;
    return this;
  }

  public Plans rejects(String file) {
    rejects = new Rejects(file, Long.MAX_VALUE, BigDecimal.ZERO, AT);
    return this;
  }

  public Plans sort(List<Key> keys, Action.Duplicates duplicates) {
    action = new Action.Sort(keys, duplicates);
    return this;
  }

  /** Adds an output of these values or, without any, of the input's lines. */
  public Plans output(String file, TextFormat outputFormat, List<Filter> filters, Expr... values) {
    var items = new ArrayList<Item>();
    for (Expr value : values) {
      String name = value instanceof Expr.Ref ref ? ref.name() : "f" + (items.size() + 1);
      var field =
          new Field(
              nextId++, name, value.type(), new Source.Derived(value, null, false), false, AT);
      items.add(new Item.Placed(field, Placement.delimited(items.size() + 1, ","), name));
    }
    Layout layout = items.isEmpty() ? new Layout.AsRead() : new Layout.Items(items);
    outputs.add(Output.ofText(file, outputFormat, layout, filters, AT));
    return this;
  }

  public Plans output(Expr... values) {
    return output("out", TextFormat.LINES, List.of(), values);
  }

  public Job job() {
    var input =
        new Input(
            List.of(new Address.File(path)),
            "in",
            format,
            null,
            null,
            stored,
            List.of(),
            headerLine,
            skip,
            skipLast,
            collect,
            rejects,
            AT);
    return new Job(
        new JobOptions(
            "job.scl", List.of(), "", new Secret("example"), List.of(), null, null, 0, true),
        List.of(input),
        List.of(),
        null,
        action,
        outputs);
  }
}
