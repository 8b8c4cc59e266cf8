package org.sluice.engine.pipeline;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.batch.Batch;
import org.sluice.engine.batch.Rows;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.eval.Binder;
import org.sluice.engine.fold.Fold;
import org.sluice.engine.fold.Folder;
import org.sluice.engine.key.KeyCheck;
import org.sluice.engine.plan.Action;
import org.sluice.engine.plan.Expr;
import org.sluice.engine.plan.Job;
import org.sluice.engine.plan.Key;
import org.sluice.engine.plan.Output;
import org.sluice.engine.resource.Memory;
import org.sluice.engine.section.Observer;
import org.sluice.engine.section.Section;
import org.sluice.engine.section.Stage;
import org.sluice.engine.sort.Sorter;
import org.sluice.engine.work.Crew;

/** The way into a sort for a job that writes only summaries: like records go in as one. */
final class Folding {
  private static final long LARGEST_FOLD = 512L << 20;

  private final Job job;
  private final List<Key> keys;
  private final SharedSections shared;
  private final Sorter sorter;
  private final Crew crew;
  private final Fold fold;
  private final List<Integer> cargoIds;

  /** The columns in which like records agree: those of the keys, and all that are carried. */
  private final List<Integer> identifyingIds;

  /** The ids are those of the columns that are needed after the sort. */
  Folding(
      Setup setup, List<Key> keys, SharedSections shared, Sorter sorter, List<Integer> cargoIds) {
    this.job = setup.job();
    this.keys = keys;
    this.shared = shared;
    this.sorter = sorter;
    this.crew = setup.reading().crew();
    this.cargoIds = cargoIds;
    List<Integer> tallyIds = aggregatesOf(job).stream().map(Expr.Aggregate::id).toList();
    this.identifyingIds =
        Stream.concat(
                keys.stream().map(key -> requireNonNull(fieldOf(key.value())).field()),
                cargoIds.stream())
            .filter(id -> !tallyIds.contains(id))
            .distinct()
            .toList();
    // A fold is copied into the sorter whole, so it counts twice; sets keep a share.
    Memory memory = setup.resources().memory();
    long size = Math.min(LARGEST_FOLD, memory.reservable() / 3);
    memory.reserve(2 * size);
    this.fold = new Fold(crew, size, aggregatesOf(job));
  }

  /** Whether the outputs give the same for folded records. */
  static boolean suits(Setup setup, Action.Sort sort, SharedSections shared) {
    Job job = setup.job();
    boolean plainKeys =
        !sort.keys().isEmpty()
            && sort.keys().stream().allMatch(key -> fieldOf(key.value()) != null);
    if (!plainKeys
        || !sort.keepsEveryRecord()
        || !setup.observer().equals(Observer.NONE)
        || !job.outputs().stream().allMatch(output -> output.aggregation().isSummary())
        || !aggregatesOf(job).stream()
            .allMatch(each -> each.window() == 0 && testsOnlyKeys(each.restart(), sort.keys()))) {
      return false;
    }
    var trial = new Cargo(false);
    return new Outputs(
            job,
            shared,
            Stage.Kind.BEFORE_FOLD,
            trial,
            shared.rejectQueue(trial.batch(), trial),
            trial.batch())
        .ignoreOrder();
  }

  /** Has an intake fold its records. */
  Intake load(Intake intake, int thread) {
    Section record = intake.record();
    var outputs =
        new Outputs(job, shared, Stage.Kind.BEFORE_FOLD, record, intake.rejects(), intake.batch());
    var identifying = new ArrayList<>(identifyingIds.stream().map(record::column).toList());
    var parts = new ArrayList<Folder.Part>();
    var marks = new LinkedHashMap<Section, Texts>();
    for (int i = 0; i < job.outputs().size(); i++) {
      Section section = outputs.sections().get(i);
      if (mayDrop(job.outputs().get(i))) {
        marks.put(section, new Texts());
      }
      section.shares().forEach(shares -> parts.add(new Folder.Part(shares, section.rows())));
    }
    identifying.addAll(marks.values());
    Folder folder = fold.folder(thread, intake.batch(), identifying, parts);
    // Keys are computed for entries alone, but a bad one must be found while its section runs.
    record.compute(KeyCheck.bind(new Binder(record.scope(), "/KEY"), keys, SortKeys.page(job)));
    return intake.then(
        ticket -> {
          Rows live = outputs.run(ticket, record.rows());
          marks.forEach((section, passed) -> mark(intake.batch(), section.rows(), passed));
          folder.add(live);
        },
        fold::isFull);
  }

  /** Empties the fold if it is full, and says whether it was. */
  boolean makeRoom() {
    boolean full = fold.isFull();
    if (full) {
      drain();
      sorter.makeRoom();
    }
    return full;
  }

  /** Moves the entries into the sorter. */
  void drain() {
    fold.drain(
        pages ->
            crew.runEach(
                pages.size(),
                thread -> {
                  var entries = new FoldedEntries(job, keys, shared, identifyingIds);
                  Texts[] cargo = cargoIds.stream().map(entries::column).toArray(Texts[]::new);
                  return (ticket, page) ->
                      sorter.add(
                          thread, ticket, entries.take(pages.get(page)), entries.keys(), cargo);
                }));
  }

  static boolean mayDrop(Output output) {
    return !output.filters().isEmpty() || output.rejects() != null;
  }

  private static void mark(Batch batch, Rows passed, Texts marks) {
    marks.reset(batch.size());
    for (int row = 0; row < batch.size(); row++) {
      marks.setNull(row);
    }
    for (int i = 0; i < passed.count(); i++) {
      marks.set(passed.get(i), 0, 0);
    }
  }

  private static List<Expr.Aggregate> aggregatesOf(Job job) {
    return job.outputs().stream()
        .flatMap(output -> output.aggregation().aggregates().stream())
        .toList();
  }

  private static Expr.@Nullable Ref fieldOf(Expr key) {
    Expr value = key instanceof Expr.Conversion conversion ? conversion.value() : key;
    return value instanceof Expr.Ref ref ? ref : null;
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
}
