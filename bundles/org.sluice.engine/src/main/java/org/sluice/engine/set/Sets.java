package org.sluice.engine.set;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import org.sluice.engine.batch.Numbers;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.eval.Binder;
import org.sluice.engine.eval.Node;
import org.sluice.engine.eval.Scope;
import org.sluice.engine.failure.JobFailure;
import org.sluice.engine.plan.Definitions;
import org.sluice.engine.plan.Expr;
import org.sluice.engine.plan.Field;
import org.sluice.engine.plan.Job;
import org.sluice.engine.plan.Selection;
import org.sluice.engine.plan.SetSource;
import org.sluice.engine.plan.Source;
import org.sluice.engine.resource.Resources;

/** The sets of a run, each read once. */
public final class Sets implements AutoCloseable {
  private final Resources run;

  /** For each section, its {@code PERMUTE} draws. */
  private final List<List<Expr.Draw>> permuted = new ArrayList<>();

  private final Map<SetUse, List<Expr.Draw>> users = new LinkedHashMap<>();
  private final Map<SetUse, Field> firstRowFields = new HashMap<>();
  private final Map<SetUse, OpenSet> opened = new ConcurrentHashMap<>();

  private Sets(Job job, Resources run) {
    this.run = run;
    for (Definitions section : Definitions.of(job)) {
      permuted.add(new ArrayList<>());
      for (Field field : section.fields()) {
        if (field.source() instanceof Source.Derived(Expr.Draw draw, _, _)) {
          add(field, draw);
        }
      }
    }
  }

  public static Sets of(Job job, Resources run) {
    return run.shared(Sets.class, Sets.class, () -> new Sets(job, run));
  }

  /**
   * Reads every set, so that trouble with one shows before a target is opened.
   *
   * @throws JobFailure if a set is missing, empty or ragged, or lacks a column
   */
  public void open() {
    for (SetUse use : users.keySet()) {
      open(use);
    }
  }

  /** Binds a {@code SET} field on one thread. */
  public Node<Texts> bind(Expr.Draw draw, Binder binder, Turns turns) {
    SetUse use = SetUse.of(draw);
    OpenSet set = open(use);
    var finder = new Finder(draw, set, binder);
    Scope scope = binder.scope();
    Picker picker =
        switch (draw.selection()) {
          case FIRST, LAST -> Picker.atEnd(draw.selection());
          case ANY -> Picker.byChance(scope.dice(draw));
          case ROW -> Lots.picker(Objects.requireNonNull(firstRowFields.get(use)), scope);
          case ALL, ONCE, SUFFIX, PERMUTE ->
              Picker.inTurn(
                  draw.selection(),
                  draw.keys().isEmpty() ? scope.recordNumber() : turns.within(finder.groups()),
                  stride(draw));
        };
    return new Drawing(draw, binder, finder, picker, set).node();
  }

  @Override
  public void close() {
    opened.values().forEach(set -> set.entries().close());
  }

  private void add(Field field, Expr.Draw draw) {
    SetUse use = SetUse.of(draw);
    users.computeIfAbsent(use, _ -> new ArrayList<>()).add(draw);
    if (draw.selection() == Selection.ROW) {
      firstRowFields.putIfAbsent(use, field);
    } else if (draw.selection() == Selection.PERMUTE) {
      permuted.getLast().add(draw);
    }
  }

  private synchronized OpenSet open(SetUse use) {
    OpenSet set = opened.get(use);
    if (set == null) {
      set =
          use.source() instanceof SetSource.Table table
              ? new TableSet(table, use, usersOf(use), run)
              : TextSet.open(use, usersOf(use), run);
      opened.put(use, set);
    }
    return set;
  }

  private List<Expr.Draw> usersOf(SetUse use) {
    return Objects.requireNonNull(users.get(use));
  }

  /** How many records an entry stays for: the combinations of the later {@code PERMUTE} fields. */
  private long stride(Expr.Draw draw) {
    long stride = 1;
    for (List<Expr.Draw> section : permuted) {
      int place = section.indexOf(draw);
      for (int i = place + 1; place >= 0 && i < section.size(); i++) {
        Expr.Draw later = section.get(i);
        if (later.keys().isEmpty()) {
          long size = open(SetUse.of(later)).entries().size();
          stride = stride > Long.MAX_VALUE / size ? Long.MAX_VALUE : stride * size;
        }
      }
    }
    return stride;
  }

  /** Numbers the records of a section within groups. */
  @FunctionalInterface
  public interface Turns {
    /** From 1, among the records with the same bytes. A record without any is not counted. */
    Node<Numbers> within(Node<Texts> groups);
  }
}
