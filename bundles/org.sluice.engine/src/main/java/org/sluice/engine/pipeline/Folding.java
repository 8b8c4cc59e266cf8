package org.sluice.engine.pipeline;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.aggregate.Fold;
import org.sluice.engine.aggregate.Tallies;
import org.sluice.engine.batch.Rows;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.plan.Action;
import org.sluice.engine.plan.Expr;
import org.sluice.engine.plan.Job;
import org.sluice.engine.plan.Key;
import org.sluice.engine.plan.Output;
import org.sluice.engine.plan.ValueType;
import org.sluice.engine.resource.Memory;
import org.sluice.engine.section.Observer;
import org.sluice.engine.section.Section;
import org.sluice.engine.section.Stage;
import org.sluice.engine.sort.Sorter;
import org.sluice.engine.work.Crew;
import org.sluice.engine.work.Ticket;

/** The way into a sort for a job that writes only summaries: records of one key go in as one. */
final class Folding {
  /** With more, a table would mostly wait for memory. */
  private static final long LARGEST_TABLE = 256L << 20;

  private final Job job;
  private final Sections shared;
  private final Sorter sorter;
  private final List<Expr.Aggregate> aggregates;
  private final List<Integer> carried;
  private final long tableMemory;
  private final Map<Integer, Fold> folds = new ConcurrentHashMap<>();

  /** The ids are those of all the columns that are needed after the sort. */
  Folding(Setup setup, Sections shared, Sorter sorter, List<Integer> ids) {
    this.job = setup.job();
    this.shared = shared;
    this.sorter = sorter;
    this.aggregates = aggregatesOf(job);
    Set<Integer> tallied = aggregates.stream().map(Expr.Aggregate::id).collect(Collectors.toSet());
    this.carried = ids.stream().filter(id -> !tallied.contains(id)).toList();
    // A table is copied into the sorter whole, so it counts twice; sets keep a share.
    Memory memory = setup.resources().memory();
    int copies = 2 * setup.reading().crew().size();
    this.tableMemory = Math.min(LARGEST_TABLE, memory.reservable() / 2 / copies);
    memory.reserve(copies * tableMemory);
  }

  /** Whether the outputs give the same for folded records. */
  static boolean suits(Setup setup, Action.Sort sort, Sections shared) {
    Job job = setup.job();
    if (!sort.keepsEveryRecord()
        || sort.keys().isEmpty()
        || !setup.observer().equals(Observer.NONE)
        || !job.outputs().stream().allMatch(output -> output.aggregation().isSummary())
        || !aggregatesOf(job).stream()
            .allMatch(each -> each.window() == 0 && testsOnlyKeys(each.restart(), sort.keys()))) {
      return false;
    }
    var trial = new Cargo(false);
    var outputs =
        new Outputs(
            job,
            shared,
            Stage.Kind.BEFORE_FOLD,
            trial,
            shared.rejectQueue(trial.batch(), trial),
            trial.batch());
    tallies(job, outputs);
    return outputs.ignoreOrder();
  }

  /** The ids of the tallies in an entry, which a {@link Cargo} must be asked for first. */
  static List<Integer> tallyIds(Job job) {
    return aggregatesOf(job).stream().map(Expr.Aggregate::id).toList();
  }

  /** The sort's keys, and a last one that is empty, so that each has a marked end. */
  static List<Key> closed(List<Key> keys) {
    var end =
        new Key(
            new Expr.Literal("", ValueType.TEXT, keys.getLast().value().at()), false, false, null);
    return Stream.concat(keys.stream(), Stream.of(end)).toList();
  }

  /** What a thread does with each batch. The function gives a column that is to be carried. */
  Consumer<Ticket> wire(Intake intake, int thread, Texts keys, IntFunction<Texts> column) {
    Section record = intake.record();
    var outputs =
        new Outputs(job, shared, Stage.Kind.BEFORE_FOLD, record, intake.rejects(), intake.batch());
    List<List<Texts>> tallies = tallies(job, outputs);
    Texts[] columns =
        Stream.concat(tallies.stream().flatMap(List::stream), carried.stream().map(column::apply))
            .toArray(Texts[]::new);
    Fold fold =
        folds.computeIfAbsent(thread, _ -> new Fold(aggregates, carried.size(), tableMemory));
    var loader = new Loader(thread);
    return ticket -> {
      Rows live = outputs.run(ticket, record.rows());
      for (int i = 0; i < tallies.size(); i++) {
        clearFiltered(live, outputs.sections().get(i).rows(), tallies.get(i));
      }
      fold.add(live, intake.batch(), keys, columns);
      loader.endBatch(ticket, fold);
    };
  }

  /** Moves what the tables still hold into the sorter. */
  void finish(Crew crew) {
    var pages = new ArrayList<Map.Entry<Fold, Integer>>();
    for (Fold fold : folds.values()) {
      IntStream.range(0, fold.pages()).forEach(page -> pages.add(Map.entry(fold, page)));
    }
    crew.runEach(
        pages.size(),
        thread -> {
          var loader = new Loader(thread);
          return (ticket, index) ->
              loader.load(ticket, pages.get(index).getKey(), pages.get(index).getValue());
        });
    folds.clear();
  }

  private static List<Expr.Aggregate> aggregatesOf(Job job) {
    return job.outputs().stream()
        .flatMap(output -> output.aggregation().aggregates().stream())
        .toList();
  }

  /** Whether a break can only fall between records whose keys differ. */
  private static boolean testsOnlyKeys(@Nullable Expr restart, List<Key> keys) {
    return switch (restart) {
      case null -> true;
      case Expr.Changed changed ->
          keys.stream()
              .anyMatch(
                  key ->
                      key.value() instanceof Expr.Ref ref
                          && ref.field() == changed.field().field()
                          && !key.ignoreCase()
                          && key.locale() == null);
      case Expr.Any _, Expr.All _ ->
          restart.operands().stream().allMatch(each -> testsOnlyKeys(each, keys));
      default -> false;
    };
  }

  /** For each output, the tally of each record for each aggregate. */
  private static List<List<Texts>> tallies(Job job, Outputs outputs) {
    var all = new ArrayList<List<Texts>>();
    for (Output output : job.outputs()) {
      Section section = outputs.sections().get(all.size());
      all.add(
          output.aggregation().aggregates().stream()
              .map(each -> section.compute(Tallies.ofRecords(section.scope(), each)))
              .toList());
    }
    return all;
  }

  private static void clearFiltered(Rows live, Rows passed, List<Texts> tallies) {
    int next = 0;
    for (int i = 0; passed.count() < live.count() && i < live.count(); i++) {
      if (next < passed.count() && passed.get(next) == live.get(i)) {
        next++;
      } else {
        for (Texts column : tallies) {
          column.setNull(live.get(i));
        }
      }
    }
  }

  /** One thread's way from a table to the sorter. */
  private final class Loader {
    private final int thread;
    private final Rows rows = new Rows();
    private final Texts keys = new Texts();
    private final Texts[] columns =
        Stream.generate(Texts::new)
            .limit((long) aggregates.size() + carried.size())
            .toArray(Texts[]::new);

    Loader(int thread) {
      this.thread = thread;
    }

    /** Empties a table that is full. Every batch must pass the sorter, if only with nothing. */
    void endBatch(Ticket ticket, Fold fold) {
      if (fold.isFull()) {
        for (int page = 0; page < fold.pages(); page++) {
          load(new Ticket(ticket.number(), false), fold, page);
        }
        fold.clear();
      }
      sorter.add(thread, ticket, rows.all(0), keys, columns);
    }

    void load(Ticket ticket, Fold fold, int page) {
      sorter.add(thread, ticket, rows.all(fold.view(page, keys, columns)), keys, columns);
    }
  }
}
