package org.sluice.engine.plan;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The root of a plan.
 *
 * @param inputs read one after another, as one stream
 * @param gathered with several inputs, one {@link Source.Gathered} field for each name
 * @param outputs in script order; those that name one file are its layouts
 */
public record Job(
    JobOptions options,
    List<Input> inputs,
    List<Field> gathered,
    @Nullable Inrec inrec,
    Action action,
    List<Output> outputs)
    implements Serializable {
  public Job {
    inputs = List.copyOf(inputs);
    gathered = List.copyOf(gathered);
    outputs = List.copyOf(outputs);
  }

  /** The conditions of all the filters, and of a join. */
  public List<Expr> conditions() {
    var filters = new ArrayList<Filter>();
    inputs.forEach(input -> filters.addAll(input.filters()));
    if (inrec != null) {
      filters.addAll(inrec.filters());
    }
    outputs.forEach(output -> filters.addAll(output.filters()));
    outputs.forEach(output -> filters.addAll(output.aggregation().filters()));
    List<Expr.Comparison> keys = action instanceof Action.Join join ? join.conditions() : List.of();
    return Stream.concat(filters.stream().map(Filter::condition), keys.stream()).toList();
  }

  /** The conditions, and what each field is computed from. */
  public List<Expr> expressions() {
    return Stream.concat(
            conditions().stream(), fields().stream().flatMap(field -> field.inputs().stream()))
        .toList();
  }

  /** How it reaches the databases of its sources, targets and lookups. */
  public List<Address.Login> logins() {
    var addresses = new ArrayList<Address>();
    inputs.forEach(input -> addresses.addAll(input.addresses()));
    outputs.forEach(output -> addresses.add(output.address()));
    for (Field field : fields()) {
      if (field.source() instanceof Source.Derived(Expr.Draw draw, _, _)
          && draw.set() instanceof SetSource.Table table) {
        addresses.add(table.address());
      }
    }
    return addresses.stream()
        .flatMap(
            address ->
                address instanceof Address.Table table ? Stream.of(table.login()) : Stream.empty())
        .distinct()
        .toList();
  }

  /** The reject files of all the sections. */
  public List<Rejects> rejects() {
    return Stream.concat(inputs.stream().map(Input::rejects), outputs.stream().map(Output::rejects))
        .filter(Objects::nonNull)
        .toList();
  }

  /** Every field of every section, each after the fields that it uses. */
  public List<Field> fields() {
    var fields = new ArrayList<Field>();
    inputs.forEach(input -> fields.addAll(input.fields()));
    fields.addAll(gathered);
    if (inrec != null) {
      fields.addAll(inrec.layout().fields());
    }
    outputs.forEach(output -> fields.addAll(output.layout().fields()));
    return fields;
  }

  public Job withOptions(JobOptions others) {
    return new Job(others, inputs, gathered, inrec, action, outputs);
  }
}
