package org.sluice.design.protect;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.sluice.engine.failure.JobFailure;
import org.sluice.engine.resource.Surroundings;
import org.sluice.stores.sql.copy.Subset;
import org.sluice.stores.sql.schema.SchemaReader;
import org.sluice.stores.sql.schema.TableShape;

/**
 * A plan for a protected copy, with what was seen of its source. It is immutable, and holds no
 * connection. Whatever goes wrong is a {@link JobFailure}.
 */
public final class Protection {
  private static final String REPORT = "report.txt";

  private final Surroundings surroundings;
  private final Source source;
  private final Plan plan;
  private final List<String> warnings;

  /**
   * What is asked for. A schema that is empty is the earlier plan's, or else the connection's own.
   *
   * @param conditions SQL by table; if there are none, the earlier plan's stay
   * @param key {@code env:NAME} or {@code file:PATH}; empty for the earlier plan's, or else the
   *     user's own
   */
  public record Request(
      Plan.Place source, Plan.Place target, Map<String, String> conditions, String key) {
    public Request {
      conditions = Map.copyOf(conditions);
    }

    public Request(Plan.Place source, Plan.Place target, Map<String, String> conditions) {
      this(source, target, conditions, "");
    }
  }

  /** Watches slow work. */
  public interface Progress {
    Progress NONE = new Progress() {};

    /** Takes what is being done, such as "Reading people". */
    default void at(String step) {}

    default boolean isCancelled() {
      return false;
    }
  }

  Protection(Surroundings surroundings, Source source, Plan plan, List<String> warnings) {
    this.surroundings = surroundings;
    this.source = source;
    this.plan = plan;
    this.warnings = List.copyOf(warnings);
  }

  /**
   * Reads the source, which takes a while, and proposes a plan. It keeps the decisions of the plan
   * in the surroundings' folder, which need not exist. Nothing is written.
   */
  public static Protection propose(Request request, Surroundings surroundings, Progress progress) {
    return new Inquiry(request, surroundings, progress).propose();
  }

  public Plan plan() {
    return plan;
  }

  public List<String> tables() {
    return List.copyOf(plan.tables().keySet());
  }

  /** Those that take values. The server computes the generated ones again. */
  public List<ColumnEntry> columns(String table) {
    return Source.columns(source.schema().table(table)).stream()
        .map(id -> ColumnEntry.of(source, plan, id))
        .toList();
  }

  /** How much of each table is copied. */
  public Map<String, Subset.Extent> extents() {
    Subset subset = plan.subset(source.schema());
    var extents = new LinkedHashMap<String, Subset.Extent>();
    source.schema().tables().forEach(table -> extents.put(table.name(), subset.extent(table)));
    return extents;
  }

  /** What the copy will lack, such as triggers and grants. */
  public List<String> notCopied() {
    return source.schema().omissions();
  }

  public List<String> warnings() {
    return warnings;
  }

  /** With another treatment for a column, and for all that share its values. */
  public Protection with(ColumnId column, Treatment treatment) {
    return decide(column, treatment, "");
  }

  /** The same for an expression, in which {@code value} stands for the column. */
  public Protection withExpression(ColumnId column, String expression) {
    return decide(column, Treatment.EXPRESSION, expression);
  }

  /** With another choice of a table's rows. The condition may be empty. */
  public Protection withRows(String table, TablePlan.Rows rows, String where) {
    return new Protection(
        surroundings,
        source,
        plan.with(table, new TablePlan(where, rows, plan.table(table).columns())),
        warnings);
  }

  /** What is wrong with the plan, as far as can be told without the server. */
  public List<String> problems() {
    var problems = new ArrayList<>(Faults.of(source, plan));
    for (TableShape table : problems.isEmpty() ? source.schema().tables() : List.<TableShape>of()) {
      if (columns(table.name()).stream()
          .anyMatch(column -> column.applied().treatment() == Treatment.EXPRESSION)) {
        Sample.firstError(Sample.compile(source, plan, table, surroundings))
            .ifPresent(error -> problems.add(table.name() + ": " + error));
      }
    }
    return problems;
  }

  /**
   * Those problems, or else what the source's server has against the conditions and some masked
   * rows.
   */
  public List<String> verify(Progress progress) {
    List<String> problems = problems();
    if (!problems.isEmpty()) {
      return problems;
    }
    try (SchemaReader reader = Inquiry.open(plan.source(), surroundings)) {
      return new Trial(reader, source, surroundings, progress).objections(plan);
    }
  }

  /** What the source's server has against the conditions alone. */
  public List<String> verifyConditions() {
    try (SchemaReader reader = Inquiry.open(plan.source(), surroundings)) {
      return tables().stream()
          .flatMap(table -> Trial.objectionTo(reader, table, plan.table(table).where()).stream())
          .toList();
    }
  }

  /** Reads and masks a table's first rows. */
  public Sample preview(String table, int rows, Progress progress) {
    return Sample.of(
        source, plan, source.schema().table(table), surroundings, rows, progress::isCancelled);
  }

  /** What is masked, what stays in the clear and what is not copied, for people. */
  public String report() {
    return Report.of(this);
  }

  /** The flow that makes the copy, once it is written. */
  public Path flow() {
    return surroundings.directory().resolve(CopyFiles.FLOW);
  }

  /**
   * The texts of the plan file, the report, the jobs, the SQL steps and the flow, by their names.
   */
  public Map<String, String> files() {
    List<String> problems = problems();
    if (!problems.isEmpty()) {
      throw new JobFailure(problems.getFirst());
    }
    var files = new LinkedHashMap<String, String>();
    files.put(PlanFile.NAME, PlanFile.text(plan));
    files.put(REPORT, CopyFiles.NOTICE + "\n\n" + report());
    files.putAll(new CopyFiles(source, plan).texts());
    return files;
  }

  /** Writes all the files, and removes the jobs that an earlier plan no longer needs. */
  public void write() {
    var folder = new CopyFolder(surroundings.directory());
    Map<String, String> files = files();
    folder.write(files);
    folder.keepOnly(files.keySet());
  }

  /** Writes the plan file alone, so that its problems can be mended there. */
  public void writePlan() {
    new CopyFolder(surroundings.directory()).write(Map.of(PlanFile.NAME, PlanFile.text(plan)));
  }

  private Protection decide(ColumnId column, Treatment treatment, String expression) {
    ColumnId leader = source.facts(column).leader();
    Plan changed =
        plan.with(leader, new Decision(treatment, expression, plan.decision(leader).dataClass()));
    for (ColumnId id : source.columns()) {
      if (source.follows(id) && source.facts(id).leader().equals(leader)) {
        changed = changed.with(id, changed.decision(id).with(Treatment.FOLLOW));
      }
    }
    return new Protection(surroundings, source, changed, warnings);
  }
}
