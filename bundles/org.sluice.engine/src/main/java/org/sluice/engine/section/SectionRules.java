package org.sluice.engine.section;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.plan.Aggregation;
import org.sluice.engine.plan.Expr;
import org.sluice.engine.plan.Field;
import org.sluice.engine.plan.Filter;
import org.sluice.engine.plan.Input;
import org.sluice.engine.plan.Inrec;
import org.sluice.engine.plan.Item;
import org.sluice.engine.plan.Job;
import org.sluice.engine.plan.Rejects;

/**
 * What any kind of section says.
 *
 * @param own the ids of the fields that the section defines
 * @param sized the fields that are cut and padded as they are computed, by id
 * @param derived the fields that the section can compute, by id
 * @param collect how many records pass at most, after those that are skipped
 * @param rejects null if a bad record stops the job
 */
public record SectionRules(
    Set<Integer> own,
    Map<Integer, Field> derived,
    Map<Integer, Item.Placed> sized,
    List<Filter> filters,
    Aggregation aggregation,
    long skip,
    long collect,
    @Nullable RejectSink rejects) {

  /** An input computes its own fields and the gathered ones. */
  public static SectionRules of(Job job, Input input, @Nullable RejectSink rejects) {
    Stream<Field> fields = Stream.concat(input.fields().stream(), job.gathered().stream());
    return new SectionRules(
        ids(input.fields()),
        derived(fields),
        Map.of(),
        input.filters(),
        Aggregation.NONE,
        0,
        input.collect(),
        rejects);
  }

  public static SectionRules of(Inrec inrec) {
    var sized = new HashMap<Integer, Item.Placed>();
    for (Item item : inrec.layout().items()) {
      if (item instanceof Item.Placed placed) {
        sized.put(placed.field().id(), placed);
      }
    }
    return new SectionRules(
        sized.keySet(),
        derived(inrec.layout().fields().stream()),
        sized,
        inrec.filters(),
        Aggregation.NONE,
        0,
        Long.MAX_VALUE,
        null);
  }

  /** For each output. One that uses another's field computes it again, for its own records. */
  public static List<SectionRules> ofOutputs(
      Job job, Function<@Nullable Rejects, @Nullable RejectSink> sinks) {
    Map<Integer, Field> all =
        derived(job.outputs().stream().flatMap(each -> each.layout().fields().stream()));
    return job.outputs().stream()
        .map(
            output ->
                new SectionRules(
                    ids(output.layout().fields()),
                    all,
                    Map.of(),
                    output.filters(),
                    output.aggregation(),
                    output.skip(),
                    output.collect(),
                    sinks.apply(output.rejects())))
        .toList();
  }

  /** The rules for a trial that looks at every record. */
  public SectionRules unlimited() {
    return new SectionRules(own, derived, sized, filters, aggregation, 0, Long.MAX_VALUE, null);
  }

  /** For the lines of an output that writes summaries, to which its limits apply. */
  SectionRules ofLines() {
    return new SectionRules(
        own, derived, sized, aggregation.filters(), Aggregation.NONE, skip, collect, null);
  }

  /** Whether a filter tests for a change, or tests a running aggregate. */
  boolean filtersByOrder() {
    var parts = new ArrayList<Expr>();
    filters.forEach(filter -> filter.condition().visit(parts::add));
    return parts.stream().anyMatch(Expr.Changed.class::isInstance)
        || (!aggregation.isSummary() && !aggregation.filters().isEmpty());
  }

  boolean isLimited() {
    return !aggregation.isSummary() && (skip > 0 || collect < Long.MAX_VALUE);
  }

  private static Set<Integer> ids(List<Field> fields) {
    return fields.stream().map(Field::id).collect(Collectors.toSet());
  }

  private static Map<Integer, Field> derived(Stream<Field> fields) {
    return fields
        .filter(field -> !field.inputs().isEmpty())
        .collect(Collectors.toMap(Field::id, field -> field));
  }
}
