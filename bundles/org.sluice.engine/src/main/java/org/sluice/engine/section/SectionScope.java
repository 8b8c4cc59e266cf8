package org.sluice.engine.section;

import static java.util.Objects.requireNonNull;

import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import org.sluice.engine.aggregate.Aggregator;
import org.sluice.engine.aggregate.Shares;
import org.sluice.engine.batch.Batch;
import org.sluice.engine.batch.Columns;
import org.sluice.engine.batch.Flags;
import org.sluice.engine.batch.Numbers;
import org.sluice.engine.batch.Rows;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.batch.Vector;
import org.sluice.engine.eval.Binder;
import org.sluice.engine.eval.Frame;
import org.sluice.engine.eval.Lineage;
import org.sluice.engine.eval.Node;
import org.sluice.engine.eval.Scope;
import org.sluice.engine.function.Functions;
import org.sluice.engine.key.Keys;
import org.sluice.engine.plan.Expr;
import org.sluice.engine.plan.Field;
import org.sluice.engine.plan.Item;
import org.sluice.engine.plan.Key;
import org.sluice.engine.plan.Source;
import org.sluice.engine.random.Dice;
import org.sluice.engine.random.Randomness;
import org.sluice.engine.resource.Resources;
import org.sluice.engine.set.Lots;
import org.sluice.engine.set.Sets;
import org.sluice.engine.work.Ticket;
import org.sluice.engine.write.Sizing;

/** Binds a section's fields, each once and only if something uses it. */
final class SectionScope implements Scope {
  private final RunContext context;
  private final SectionState state;
  private final Columns upstream;
  private final Batch batch;
  private final Frame frame = new Frame();
  private final Map<Integer, Node<Texts>> fields = new HashMap<>();
  private final Map<Integer, ChangeTest> changeTests = new LinkedHashMap<>();
  private final Dependence onNumber = new Dependence();

  /** On the records before: through the number, a change test or a running aggregate. */
  private final Dependence onOrder = new Dependence();

  private final Numbers numbers = frame.own(new Numbers());
  private final Numbers arrivals = new Numbers();
  private final List<TurnCounter> turnCounters = new ArrayList<>();
  private Columns tallies;
  private boolean random;
  private boolean guardsByOrder;
  private boolean numbersBeforeFilters;

  SectionScope(RunContext context, SectionState state, Columns upstream, Batch batch) {
    this.context = context;
    this.state = state;
    this.upstream = upstream;
    this.tallies = upstream;
    this.batch = batch;
  }

  /** Binds what is computed for every record that reaches the section. */
  <T> T beforeFilters(Supplier<T> binding) {
    int uses = onNumber.uses();
    T bound = binding.get();
    numbersBeforeFilters |= onNumber.uses() > uses;
    return bound;
  }

  /** Has aggregates take their values from the section itself. */
  void useTalliesOf(Aggregator aggregator) {
    tallies = aggregator;
  }

  boolean isNumbered() {
    return onNumber.uses() > 0;
  }

  /** Whether a filter tests the record's number, which must then count the filtered ones too. */
  boolean numbersBeforeFilters() {
    return numbersBeforeFilters;
  }

  /** Whether earlier records decide which of a record's values are computed at all. */
  boolean guardsByOrder() {
    return guardsByOrder;
  }

  Collection<ChangeTest> changeTests() {
    return changeTests.values();
  }

  boolean isRandom() {
    return random;
  }

  /** Numbers the rows that come to the section, once for a batch however often it runs. */
  void arrive(Ticket ticket, Rows rows) {
    if (random) {
      long before = state.arrivedSoFar().take(ticket);
      state.arrivedSoFar().pass(ticket, before + rows.count());
      arrivals.reset(batch.size());
      number(rows, before, arrivals);
    }
  }

  /** Numbers the rows, after so many others. */
  void number(Ticket ticket, Rows rows, long before, Handovers handovers) {
    number(rows, before, numbers);
    for (TurnCounter counter : turnCounters) {
      counter.run(ticket, rows, handovers);
    }
  }

  private static void number(Rows rows, long before, Numbers column) {
    for (int i = 0; i < rows.count(); i++) {
      column.set(rows.get(i), before + i + 1, 0);
    }
  }

  @Override
  public Frame frame() {
    return frame;
  }

  @Override
  public Lineage lineage() {
    return context.lineage();
  }

  @Override
  public LocalDateTime startTime() {
    return context.resources().occasion().startTime();
  }

  @Override
  public <T> Supplier<T> resource(Function<Resources, T> lookup) {
    T found = lookup.apply(context.resources());
    return () -> found;
  }

  @Override
  public Node<Texts> field(Expr.Ref ref) {
    return observed(ref, field(ref.field()));
  }

  Node<Texts> field(int id) {
    Node<Texts> node = fields.get(id);
    if (node == null) {
      int numberUses = onNumber.uses();
      int orderUses = onOrder.uses();
      Field field = state.rules().derived().get(Columns.fieldOf(id));
      if (field == null) {
        node = Node.filled(upstream.column(id));
      } else {
        node = id == field.id() ? derive(field) : Lots.of(field, this);
      }
      fields.put(id, node);
      onNumber.noteBound(id, numberUses);
      onOrder.noteBound(id, orderUses);
    } else {
      onNumber.noteUseOf(id);
      onOrder.noteUseOf(id);
    }
    return node;
  }

  /** Each use gets a copy, as the user of a column of numbers may change it. */
  @Override
  public Node<Numbers> recordNumber() {
    onNumber.note();
    onOrder.note();
    return frame.mapWithNulls(
        new Numbers(),
        new Binder(this, "").subject(),
        List.of(),
        (row, out) -> out.copy(row, numbers, row));
  }

  @Override
  public Node<Flags> changed(Expr.Changed test) {
    onOrder.note();
    int id = test.field().field();
    if (!changeTests.containsKey(id)) {
      var key = new Key(test.field(), false, false, null);
      Node<Texts> keys =
          beforeFilters(
              () ->
                  Keys.bind(new Binder(this, "field " + test.field().name()), List.of(key), null));
      changeTests.put(id, new ChangeTest(keys, frame.own(new Flags()), state.previousKey(id)));
    }
    return Node.filled(requireNonNull(changeTests.get(id)).changed());
  }

  @Override
  public Node<?> aggregate(Expr.Aggregate aggregate, Binder binder) {
    onOrder.note();
    return Shares.results(aggregate, binder, tallies.column(aggregate.id()));
  }

  @Override
  public <T> T guard(Supplier<T> binding) {
    int uses = onOrder.uses();
    T bound = binding.get();
    guardsByOrder |= onOrder.uses() > uses;
    return bound;
  }

  @Override
  public boolean isSummary() {
    return upstream instanceof Aggregator;
  }

  @Override
  public Node<?> call(Expr.Call call, Binder binder) {
    return Functions.bind(call, binder);
  }

  @Override
  public <V extends Vector> Node<V> observed(Expr expr, Node<V> node) {
    return context.observer().watch(expr, node, batch);
  }

  @Override
  public Node<Texts> draw(Expr.Draw draw, Binder binder) {
    return Sets.of(context.job(), context.resources())
        .bind(draw, binder, groups -> turns(draw, groups));
  }

  @Override
  public Dice dice(Expr rule) {
    random = true;
    return Randomness.of(context.job(), context.resources()).dice(rule, arrivals);
  }

  private Node<Numbers> turns(Expr.Draw draw, Node<Texts> groups) {
    onNumber.note();
    onOrder.note();
    var counts = state.turns(draw);
    turnCounters.add(new TurnCounter(draw, groups, frame.own(new Numbers()), counts));
    return Node.filled(turnCounters.getLast().numbers());
  }

  private Node<Texts> derive(Field field) {
    var binder = new Binder(this, "field " + field.name());
    Node<Texts> node =
        field.source() instanceof Source.Derived derived
            ? binder.spelt(derived.value(), field.type(), derived.precision(), derived.thousands())
            : gathered(binder, field);
    Item.Placed item = state.rules().sized().get(field.id());
    return frame.shared(item == null ? node : Sizing.ofRecord(binder, node, item));
  }

  private Node<Texts> gathered(Binder binder, Field field) {
    for (Expr candidate : field.inputs()) {
      if (state.rules().own().contains(((Expr.Ref) candidate).field())) {
        return binder.spelt(candidate, field.type(), null, false);
      }
    }
    return frame.nulls();
  }
}
