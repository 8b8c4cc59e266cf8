package org.sluice.engine.pipeline;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.charset.Charset;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.batch.Batch;
import org.sluice.engine.batch.Columns;
import org.sluice.engine.batch.Limits;
import org.sluice.engine.batch.Rows;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.charset.CodePage;
import org.sluice.engine.eval.Binder;
import org.sluice.engine.eval.Node;
import org.sluice.engine.key.Keys;
import org.sluice.engine.plan.Action;
import org.sluice.engine.plan.Job;
import org.sluice.engine.plan.Layout;
import org.sluice.engine.section.Observer;
import org.sluice.engine.section.RejectQueue;
import org.sluice.engine.section.Section;
import org.sluice.engine.section.Stage;
import org.sluice.engine.sort.DuplicateFilter;
import org.sluice.engine.sort.Part;
import org.sluice.engine.sort.PartConsumer;
import org.sluice.engine.sort.PartSize;
import org.sluice.engine.sort.Sorter;
import org.sluice.engine.work.Crew;
import org.sluice.engine.work.Ticket;
import org.sluice.engine.write.Layouts;

/**
 * A job's sort, with what each thread does on either side of it. A lone output that does not care
 * for order makes its lines before the sort, so that only they have to go through it.
 */
final class SortStep implements AutoCloseable {
  private final Setup setup;
  private final Job job;
  private final Action.Sort sort;
  private final Sections shared;
  private final Delivery delivery;
  private final Sorter sorter;
  private final @Nullable DuplicateFilter duplicates;
  private final @Nullable CodePage page;
  private final boolean writesEarly;
  private final boolean folds;
  private final @Nullable Folding folding;
  private final List<Integer> cargoIds;
  private final LongAdder delivered = new LongAdder();

  SortStep(Setup setup, Action.Sort sort, Sections shared, Delivery delivery) {
    this.setup = setup;
    this.job = setup.job();
    this.sort = sort;
    this.shared = shared;
    this.delivery = delivery;
    Crew crew = setup.reading().crew();
    Limits limits = setup.reading().limits();
    var partSize = new PartSize(2 * limits.batchBytes(), Math.max(1, limits.batchRows() / 2));
    sorter =
        new Sorter(
            crew, setup.resources().memory()::unreserved, setup.resources().temp(), partSize);
    duplicates =
        sort.duplicates() == Action.Duplicates.KEEP_ALL
            ? null
            : new DuplicateFilter(crew, sort.duplicates() == Action.Duplicates.KEEP_FIRST);
    page = sharedPage(job);
    writesEarly = canWriteEarly();
    folds = Folding.suits(setup, sort, shared);
    cargoIds = writesEarly ? List.of(Cargo.WRITTEN) : new Unloader().cargo.ids();
    folding = folds ? new Folding(setup, shared, sorter, cargoIds) : null;
  }

  /** Has an intake load its records into the sorter. */
  Intake load(Intake intake, int thread) {
    Section record = intake.record();
    Texts keys = keys(record);
    if (writesEarly) {
      var outputs = new Outputs(job, shared, record, intake.rejects(), intake.batch());
      Delivery.Written written = outputs.written().getFirst();
      Texts[] payload = {written.lines()};
      return intake.then(
          ticket -> {
            outputs.run(ticket, record.rows());
            sorter.add(thread, ticket, written.rows(), keys, payload);
          },
          sorter::isFull);
    }
    IntFunction<Texts> column =
        id ->
            id == Cargo.ORIGIN
                ? record.compute(Cargo.origins(record.scope().frame(), intake.batch()))
                : record.column(id);
    if (folding != null) {
      return intake.then(folding.wire(intake, thread, keys, column), sorter::isFull);
    }
    Texts[] payload = cargoIds.stream().map(column::apply).toArray(Texts[]::new);
    Function<Ticket, Rows> sound = soundRows(intake);
    return intake.then(
        ticket -> sorter.add(thread, ticket, sound.apply(ticket), keys, payload), sorter::isFull);
  }

  /** Spills if memory is full, and says whether it was. */
  boolean makeRoom() {
    boolean full = sorter.isFull();
    if (full) {
      sorter.spill();
    }
    return full;
  }

  /** Ends the loading, and returns how many entries are to come out. */
  long entries() {
    if (folding != null) {
      folding.finish(setup.reading().crew());
    }
    return sorter.entries();
  }

  /** The entries that have come out of the sorter so far. */
  long delivered() {
    return delivered.sum();
  }

  /** Delivers the sorted records, and returns how many were dropped as duplicates. */
  long unload() {
    long entries = sorter.entries();
    sorter.drain(
        _ -> {
          PartConsumer consumer =
              duplicates == null ? new Unloader() : duplicates.before(new Unloader());
          return (ticket, part) -> {
            int count = part.count();
            consumer.accept(ticket, part);
            delivered.add(count);
          };
        });
    return duplicates == null ? 0 : entries - duplicates.kept();
  }

  @Override
  public void close() {
    sorter.close();
  }

  /** A record that an output would have rejected must not count as the first of its key. */
  private Function<Ticket, Rows> soundRows(Intake intake) {
    Section record = intake.record();
    if (duplicates == null || job.inputs().stream().allMatch(input -> input.rejects() == null)) {
      return _ -> record.rows();
    }
    var screen =
        new Outputs(job, shared, Stage.Kind.SCREEN, record, intake.rejects(), intake.batch());
    return ticket -> screen.run(ticket, record.rows());
  }

  private boolean canWriteEarly() {
    if (duplicates != null
        || !setup.observer().equals(Observer.NONE)
        || job.outputs().size() > 1
        || job.outputs().getFirst().layout() instanceof Layout.AsRead) {
      return false;
    }
    var trial = new Cargo(false);
    return new Outputs(job, shared, trial, shared.rejectQueue(trial.batch(), trial), trial.batch())
        .ignoreOrder();
  }

  private Texts keys(Section record) {
    var binder = new Binder(record.scope(), "/KEY");
    if (!sort.keys().isEmpty()) {
      return record.compute(
          Keys.bind(binder, folds ? Folding.closed(sort.keys()) : sort.keys(), page));
    }
    Node<Texts> whole =
        job.inrec() == null
            ? Node.filled(record.column(Columns.LINE))
            : Layouts.record(record.scope(), job.inrec().layout());
    return record.compute(Keys.inBytesOf(page, binder, whole));
  }

  /** The code page that all the inputs state, unless its bytes sort as UTF-8's do. */
  private static @Nullable CodePage sharedPage(Job job) {
    List<Charset> charsets =
        job.inputs().stream().map(input -> input.format().encoding()).distinct().toList();
    boolean inUnicodeOrder = Set.of(UTF_8, ISO_8859_1, US_ASCII).containsAll(charsets);
    return inUnicodeOrder || charsets.size() > 1 ? null : CodePage.of(charsets.getFirst());
  }

  /** One thread's way from the sorter to the delivery. */
  private final class Unloader implements PartConsumer {
    private final Cargo cargo =
        new Cargo(sort.keys().isEmpty() && job.inrec() == null && page == null);
    private final Consumer<Ticket> step;

    Unloader() {
      Batch batch = cargo.batch();
      if (writesEarly) {
        step =
            delivery.wire(
                List.of(new Delivery.Written(cargo.column(Cargo.WRITTEN), batch.rows(), null)),
                batch);
        return;
      }
      if (folds) {
        Folding.tallyIds(job).forEach(cargo::column);
      }
      // After a fold, there are no records left to reject.
      RejectQueue rejects = shared.rejectQueue(batch, folds ? _ -> new Texts() : cargo);
      var outputs =
          new Outputs(
              job,
              shared,
              folds ? Stage.Kind.AFTER_FOLD : Stage.Kind.OUTPUTS,
              cargo,
              rejects,
              batch);
      Consumer<Ticket> deliver = delivery.wire(outputs.written(), batch);
      if (outputs.canFail() || !setup.observer().equals(Observer.NONE)) {
        cargo.column(Cargo.ORIGIN);
      }
      step =
          ticket -> {
            outputs.run(ticket, batch.rows());
            deliver.accept(ticket);
            rejects.flush(ticket);
          };
    }

    @Override
    public void accept(Ticket ticket, Part part) {
      int from = 0;
      do {
        int to = Math.min(part.count(), from + setup.reading().limits().batchRows());
        cargo.unload(part, from, to);
        step.accept(new Ticket(ticket.number(), to == part.count()));
        from = to;
      } while (from < part.count());
    }
  }
}
