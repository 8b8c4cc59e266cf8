package org.sluice.engine.preview;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.batch.Batch;
import org.sluice.engine.batch.Columns;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.eval.Node;
import org.sluice.engine.eval.Scope;
import org.sluice.engine.failure.JobFailure;
import org.sluice.engine.pipeline.Budget;
import org.sluice.engine.pipeline.Delivery;
import org.sluice.engine.pipeline.Pipeline;
import org.sluice.engine.pipeline.Setup;
import org.sluice.engine.plan.Field;
import org.sluice.engine.plan.Input;
import org.sluice.engine.plan.Item;
import org.sluice.engine.plan.Job;
import org.sluice.engine.plan.Layout;
import org.sluice.engine.plan.Output;
import org.sluice.engine.plan.PlanException;
import org.sluice.engine.plan.Rejects;
import org.sluice.engine.plan.Source;
import org.sluice.engine.plan.Span;
import org.sluice.engine.read.InputRecords;
import org.sluice.engine.read.Reading;
import org.sluice.engine.read.Sample;
import org.sluice.engine.resource.Memory;
import org.sluice.engine.resource.Occasion;
import org.sluice.engine.resource.Resources;
import org.sluice.engine.resource.Surroundings;
import org.sluice.engine.section.Observer;
import org.sluice.engine.section.RejectSink;
import org.sluice.engine.section.Section;
import org.sluice.engine.source.Location;
import org.sluice.engine.work.Crew;
import org.sluice.engine.work.Ticket;
import org.sluice.engine.write.Layouts;

/** One run of a plan on a sample, on one thread, which notes bad records and goes on. */
final class SampleRun implements Delivery {
  private static final Sample SAMPLE = new Sample(10_000, 4 << 20);
  private static final long MEMORY = 256L << 20;
  private static final int MOST_PROBLEMS = 20;

  /** Stands in for the reject file of a section that has none. */
  private static final String NO_FILE = "";

  private final Job job;
  private final List<List<Location>> sources;
  private final Set<String> problems;
  private final List<TableDraft> drafts = new ArrayList<>();
  private final IntFunction<TableDraft> newDraft;
  private final Runnable checkCancelled;
  private List<String> remarks = List.of();
  private boolean cutShort;
  private boolean failed;

  /** The function makes an empty table for the output of each index. */
  SampleRun(
      Job job,
      List<List<Location>> sources,
      IntFunction<TableDraft> newDraft,
      Set<String> problems,
      Runnable checkCancelled) {
    this.job = tolerant(job);
    this.sources = sources;
    this.newDraft = newDraft;
    this.problems = problems;
    this.checkCancelled = checkCancelled;
  }

  /** Runs, and returns a table for each output, with the rows that came before any failure. */
  List<TableDraft> run(Surroundings surroundings, Occasion occasion, Observer observer) {
    var budget = Budget.of(job, MEMORY, 1);
    var reading = Reading.of(job, new Crew(1), budget.limits(), SAMPLE, this::note);
    var temp = Path.of(System.getProperty("java.io.tmpdir"));
    try (var resources =
        new Resources(
            surroundings, job.options(), occasion, new Memory(MEMORY), temp, this::note)) {
      var pipeline = new Pipeline(new Setup(job, sources, reading, resources, observer), this);
      pipeline.run(checkCancelled);
      remarks = pipeline.sections().context().remarks().keySet().stream().sorted().toList();
      cutShort = pipeline.inputs().stream().anyMatch(InputRecords::wasCutShort);
    } catch (JobFailure | PlanException failure) {
      checkCancelled.run();
      failed = true;
      problems.add(requireNonNull(failure.getMessage()));
    }
    return IntStream.range(0, job.outputs().size()).mapToObj(this::draft).toList();
  }

  List<String> remarks() {
    return remarks;
  }

  boolean wouldFail() {
    return failed;
  }

  boolean wasCutShort() {
    return cutShort;
  }

  /** A store is not asked to encode, as that would open its target. */
  @Override
  public Node<Texts> records(int index, Scope scope, Columns record) {
    Output output = job.outputs().get(index);
    return output.store() == null
        ? Layouts.written(scope, job, output, record)
        : scope.frame().nulls();
  }

  @Override
  public Consumer<Ticket> wire(List<Written> outputs, Batch batch) {
    List<String> files = sources.stream().flatMap(List::stream).map(Location::name).toList();
    var steps = new ArrayList<Runnable>();
    for (int i = 0; i < outputs.size(); i++) {
      Written written = outputs.get(i);
      Section section = requireNonNull(written.section());
      TableDraft draft = draft(i);
      TableDraft.Wiring wiring = draft.wire(section);
      addColumns(job.outputs().get(i), written.lines(), wiring);
      steps.add(() -> wiring.addRows(section.batch(), files));
    }
    return _ -> {
      checkCancelled.run();
      steps.forEach(Runnable::run);
    };
  }

  @Override
  public RejectSink rejects(Rejects rejects) {
    boolean fatal = rejects.path().equals(NO_FILE);
    return (message, _, _) -> {
      failed |= fatal;
      note(message + (fatal ? " (this stops the job)" : " (rejected)"));
    };
  }

  private TableDraft draft(int output) {
    while (drafts.size() <= output) {
      drafts.add(newDraft.apply(drafts.size()));
    }
    return drafts.get(output);
  }

  private void addColumns(Output output, Texts lines, TableDraft.Wiring wiring) {
    List<Item> items = output.layout() instanceof Layout.Items layout ? layout.items() : List.of();
    List<Field> asRead =
        job.gathered().isEmpty() ? job.inputs().getFirst().fields() : job.gathered();
    List<Field> shown =
        items.isEmpty()
            ? asRead.stream().filter(field -> !(field.source() instanceof Source.Derived)).toList()
            : List.of();
    shown.forEach(field -> wiring.addField(field, null));
    for (Item item : items) {
      if (item instanceof Item.Placed placed) {
        wiring.addField(placed.field(), output.store() == null ? placed : null);
      }
    }
    if (items.isEmpty() ? shown.isEmpty() : items.stream().anyMatch(Item.Data.class::isInstance)) {
      wiring.addLines(lines, output.format().encoding());
    }
  }

  private void note(String problem) {
    if (problems.size() < MOST_PROBLEMS) {
      problems.add(problem);
    }
  }

  /** The job with a reject file for every section. */
  private static Job tolerant(Job job) {
    List<Input> inputs =
        job.inputs().stream()
            .map(input -> input.withRejects(orNone(input.rejects(), input.at())))
            .toList();
    List<Output> outputs =
        job.outputs().stream()
            .map(output -> output.withRejects(orNone(output.rejects(), output.at())))
            .toList();
    return new Job(job.options(), inputs, job.gathered(), job.inrec(), job.action(), outputs);
  }

  private static Rejects orNone(@Nullable Rejects rejects, Span at) {
    return rejects == null ? Rejects.withDefaultLimit(NO_FILE, at) : rejects;
  }
}
