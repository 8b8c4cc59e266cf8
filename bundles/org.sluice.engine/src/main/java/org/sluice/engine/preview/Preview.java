package org.sluice.engine.preview;

import static java.util.Objects.requireNonNull;

import java.io.InputStream;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.batch.Batch;
import org.sluice.engine.batch.Partners;
import org.sluice.engine.failure.JobFailure;
import org.sluice.engine.function.Functions;
import org.sluice.engine.plan.Action;
import org.sluice.engine.plan.Expr;
import org.sluice.engine.plan.Field;
import org.sluice.engine.plan.Input;
import org.sluice.engine.plan.Job;
import org.sluice.engine.plan.Layout;
import org.sluice.engine.plan.Output;
import org.sluice.engine.plan.TextFormat;
import org.sluice.engine.resource.Occasion;
import org.sluice.engine.resource.Surroundings;
import org.sluice.engine.section.Observer;
import org.sluice.engine.source.ByteSource;
import org.sluice.engine.source.Location;
import org.sluice.engine.source.Sources;
import org.sluice.engine.work.Crew;

/** What a job would read and write, from the first 10,000 lines or 4 MiB of each input. */
public final class Preview {
  /** No record has this origin. A trace of it only keeps each step of the plan in its place. */
  private static final long NO_ORIGIN = -1;

  private final Job job;
  private final int rows;
  private final Surroundings surroundings;
  private final Consent consent;
  private final Occasion occasion;
  private final @Nullable ByteSource standIn;
  private final List<List<Location>> sources = new ArrayList<>();
  private final Set<String> problems = new LinkedHashSet<>();
  private final List<TableDraft> drafts = new ArrayList<>();
  private final List<Table> tables = new ArrayList<>();
  private List<String> remarks = List.of();
  private boolean sample;
  private boolean failed;

  /**
   * What the user has asked for, beyond what may happen merely because a script is open.
   *
   * @param anyConnection whether to use those that only the script or its project vouches for
   */
  public record Consent(boolean queries, boolean anyConnection) {
    public static final Consent NONE = new Consent(false, false);
  }

  private Preview(
      Job job, @Nullable ByteSource standIn, Surroundings surroundings, int rows, Consent consent) {
    this.standIn = standIn;
    this.surroundings = surroundings;
    this.consent = consent;
    this.occasion = Occasion.ofPreview(!consent.anyConnection());
    this.job = job;
    this.rows = rows;
  }

  /**
   * Runs the job on its sample, and keeps up to so many rows of each table.
   *
   * @throws JobFailure only once the flag says that the preview is cancelled
   */
  public static Preview of(
      Job job, Surroundings surroundings, int rows, Consent consent, BooleanSupplier cancelled) {
    return of(job, null, surroundings, rows, consent, cancelled);
  }

  /** The same, but if there is a stand-in, every input reads that in place of its files. */
  public static Preview of(
      Job job,
      @Nullable ByteSource standIn,
      Surroundings surroundings,
      int rows,
      Consent consent,
      BooleanSupplier cancelled) {
    Runnable checkCancelled =
        () -> {
          if (cancelled.getAsBoolean()) {
            throw JobFailure.cancelled();
          }
        };
    return Crew.withDeepStack(
        () -> new Preview(job, standIn, surroundings, rows, consent).fill(checkCancelled));
  }

  /** A table for each input section, then one for each output section. */
  public List<Table> tables() {
    return List.copyOf(tables);
  }

  /** Whether the sources hold more than was read. */
  public boolean isSample() {
    return sample;
  }

  /** Whether the sample shows that a run would fail. */
  public boolean failed() {
    return failed;
  }

  /** Bad records, files that cannot be read and notes, each with its place. */
  public List<String> problems() {
    return List.copyOf(problems);
  }

  /** What the summary of a run would count, such as values that are cut. */
  public List<String> remarks() {
    return remarks;
  }

  /** Runs the sample again, and watches the record of a cell. */
  public Explanation explain(Table table, int row, int column) {
    TableDraft.Origin origin = drafts.get(tables.indexOf(table)).origin(row);
    Table.Row shown = table.rows().get(row);
    Table.Column heading = table.columns().get(column);
    Integer field = heading.field();
    List<Explanation.Step> steps =
        field == null || table.role() == Table.Role.SOURCE
            ? List.of(
                new Explanation.Step(
                    heading.name(), shown.cells().get(column).value(), heading.at()))
            : Crew.withDeepStack(() -> trace(origin, field));
    TableDraft.Origin partner = origin.partner();
    if (partner != null && field != null && startsOnTheRight(field)) {
      String file =
          sources.stream()
              .flatMap(List::stream)
              .toList()
              .get(Batch.fileOf(partner.number()))
              .name();
      return new Explanation(file, Batch.lineOf(partner.number()), partner.record(), steps);
    }
    return new Explanation(shown.file(), shown.line(), origin.record(), steps);
  }

  /** Whether the first stored field behind a field is one of a join's right input. */
  private boolean startsOnTheRight(int id) {
    int first = id;
    for (Field field : job.fields().reversed()) {
      if (field.id() == first) {
        var uses = new ArrayList<Expr>();
        field.inputs().forEach(input -> input.visit(uses::add));
        uses.removeIf(use -> !(use instanceof Expr.Ref));
        first = uses.isEmpty() ? first : ((Expr.Ref) uses.getFirst()).field();
      }
    }
    return job.action() instanceof Action.Join join
        && job.inputs().get(join.right()).fields().stream().map(Field::id).toList().contains(first);
  }

  private List<Explanation.Step> trace(TableDraft.Origin origin, int field) {
    var trace =
        new Trace(
            origin.number(), origin.partner() == null ? Partners.ALONE : origin.partner().number());
    new SampleRun(job, sources, this::targetDraft, new HashSet<>(), () -> {})
        .run(surroundings, occasion, trace);
    var lineage = Functions.lineageOf(job);
    return trace.stepsTo(lineage.field(field), lineage);
  }

  private Preview fill(Runnable checkCancelled) {
    var watched = new ArrayList<List<Location>>();
    for (Input input : job.inputs()) {
      List<Location> files = files(input);
      sources.add(files);
      watched.add(files.stream().map(file -> file.counted(_ -> checkCancelled.run())).toList());
      IntFunction<TableDraft> draft =
          _ ->
              new TableDraft(Table.Role.SOURCE, String.join(", ", input.paths()), input.at(), rows);
      drafts.addAll(
          new SampleRun(
                  listing(input),
                  List.of(watched.getLast()),
                  draft,
                  new HashSet<>(),
                  checkCancelled)
              .run(surroundings, occasion, Observer.NONE));
    }
    var run = new SampleRun(job, watched, this::targetDraft, problems, checkCancelled);
    drafts.addAll(run.run(surroundings, occasion, new Trace(NO_ORIGIN, Partners.ALONE)));
    remarks = run.remarks();
    sample = run.wasCutShort();
    failed |= run.wouldFail();
    drafts.forEach(draft -> tables.add(draft.table()));
    return this;
  }

  private TableDraft targetDraft(int index) {
    Output output = job.outputs().get(index);
    return new TableDraft(Table.Role.TARGET, output.path(), output.at(), rows);
  }

  private List<Location> files(Input input) {
    if (standIn != null) {
      return List.of(Location.of(standIn));
    }
    if (input.query() != null && !consent.queries()) {
      problems.add(input.paths().getFirst() + ": a preview runs a /QUERY only when you ask for it");
      return List.of();
    }
    var files = new ArrayList<Location>();
    try {
      for (Location source :
          Sources.of(input, surroundings.volumes(), InputStream.nullInputStream())) {
        if (source.file() != null && source.size() == ByteSource.STREAM) {
          problems.add(source.name() + ": a preview does not read a pipe or a device");
        } else {
          files.add(source);
        }
      }
    } catch (JobFailure failure) {
      failed = true;
      problems.add(requireNonNull(failure.getMessage()));
    }
    return files;
  }

  /** A job that only lists an input's first records, as they are stored. */
  private Job listing(Input input) {
    Layout layout = input.stored().isEmpty() ? new Layout.AsRead() : new Layout.Items(List.of());
    var output = Output.ofText("", TextFormat.LINES, layout, List.of(), input.at());
    return new Job(
        job.options(),
        List.of(input.first(rows + 1L)),
        List.of(),
        null,
        new Action.Report(),
        List.of(output));
  }
}
