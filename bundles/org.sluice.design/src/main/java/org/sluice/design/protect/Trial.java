package org.sluice.design.protect;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.sluice.engine.failure.JobFailure;
import org.sluice.engine.resource.Surroundings;
import org.sluice.stores.sql.copy.Subset;
import org.sluice.stores.sql.copy.TableQuery;
import org.sluice.stores.sql.schema.Check;
import org.sluice.stores.sql.schema.ColumnShape;
import org.sluice.stores.sql.schema.Schema;
import org.sluice.stores.sql.schema.SchemaReader;
import org.sluice.stores.sql.schema.TableShape;
import org.sluice.stores.sql.text.Lexicon;

/**
 * Has the source's server judge a plan: its conditions, and masked rows against each table's
 * checks.
 */
final class Trial {
  private static final int ROWS = 1000;

  private final SchemaReader reader;
  private final Source source;
  private final Surroundings surroundings;
  private final Protection.Progress progress;

  /** Why masked rows are refused, and the columns whose treatments may be to blame. */
  private record Refusal(String reason, List<ColumnId> leaders) {}

  Trial(
      SchemaReader reader, Source source, Surroundings surroundings, Protection.Progress progress) {
    this.reader = reader;
    this.source = source;
    this.surroundings = surroundings;
    this.progress = progress;
  }

  /**
   * Moves columns on to their next candidates until the checks pass. Where none does, the first
   * stays.
   */
  Plan improve(Plan proposed, Set<ColumnId> undecided) {
    Plan plan = proposed;
    for (TableShape table : source.schema().tables()) {
      if (suspects(plan, table).stream().anyMatch(undecided::contains)) {
        plan = improve(plan, table, undecided);
      }
    }
    return plan;
  }

  private Plan improve(Plan first, TableShape table, Set<ColumnId> undecided) {
    Plan plan = first;
    while (true) {
      Plan tried = plan;
      List<ColumnId> refused =
          refusals(tried, table).stream()
              .flatMap(found -> found.leaders().stream())
              .filter(undecided::contains)
              .toList();
      Optional<Plan> next = refused.stream().flatMap(id -> next(tried, id).stream()).findFirst();
      if (next.isEmpty()) {
        for (ColumnId id : refused) {
          plan = plan.with(id, first.decision(id));
        }
        return plan;
      }
      plan = next.get();
    }
  }

  /** What the server has against a plan that has no {@link Faults}. */
  List<String> objections(Plan plan) {
    var objections = new ArrayList<String>();
    plan.tables()
        .forEach(
            (name, table) -> objectionTo(reader, name, table.where()).ifPresent(objections::add));
    Subset subset = plan.subset(source.schema());
    for (TableShape table :
        objections.isEmpty() ? source.schema().tables() : List.<TableShape>of()) {
      if (subset.extent(table) == Subset.Extent.SOME) {
        objectionToSubset(new TableScript(source, plan, table).query(), subset)
            .ifPresent(
                reason ->
                    objections.add(table.name() + ": its subset cannot be worked out: " + reason));
      }
      if (subset.extent(table) != Subset.Extent.NONE && !suspects(plan, table).isEmpty()) {
        refusals(plan, table).forEach(found -> objections.add(found.reason()));
      }
    }
    return objections;
  }

  /** What the server has against a table's condition. */
  static Optional<String> objectionTo(SchemaReader reader, String table, String where) {
    Schema schema = reader.schema();
    if (where.isBlank()) {
      return Optional.empty();
    }
    Lexicon lexicon = schema.vendor().lexicon();
    Optional<String> objection =
        lexicon.tokens(where).stream().anyMatch(token -> token.is(";"))
            ? Optional.of("it holds a semicolon")
            : reader.objectionTo(
                "SELECT 1 FROM "
                    + schema.rowsOf(schema.table(table))
                    + " WHERE ("
                    + lexicon.oneLine(where)
                    + ")");
    return objection.map(reason -> table + ": its condition is wrong: " + reason);
  }

  private Optional<String> objectionToSubset(TableQuery query, Subset subset) {
    List<String> lines;
    try {
      lines = query.lines(subset);
    } catch (JobFailure tooLarge) {
      return Optional.ofNullable(tooLarge.getMessage());
    }
    return reader.objectionTo(String.join("\n", lines));
  }

  private List<Refusal> refusals(Plan plan, TableShape table) {
    progress.at("Trying the checks of " + table.name());
    Sample sample = Sample.of(source, plan, table, surroundings, ROWS, progress::isCancelled);
    if (sample.failure().isPresent()) {
      return List.of(
          new Refusal(table.name() + ": " + sample.failure().get(), suspects(plan, table)));
    }
    var refusals = new ArrayList<Refusal>();
    for (Check check : table.checks()) {
      List<ColumnId> masked = masked(plan, table, check);
      if (!masked.isEmpty() && !reader.accepts(table, check, sample.after(check.columns()))) {
        String names = masked.stream().map(ColumnId::toString).collect(Collectors.joining(" or "));
        refusals.add(
            new Refusal(
                table.name()
                    + ": masked rows fail the check "
                    + check.condition()
                    + "; choose another rule for "
                    + names,
                masked));
      }
    }
    return refusals;
  }

  private List<ColumnId> suspects(Plan plan, TableShape table) {
    return table.checks().stream()
        .flatMap(check -> masked(plan, table, check).stream())
        .distinct()
        .toList();
  }

  /** The leaders of a check's masked columns. One over a generated column cannot be tried. */
  private List<ColumnId> masked(Plan plan, TableShape table, Check check) {
    if (check.columns().stream().map(table::column).anyMatch(ColumnShape::isGenerated)) {
      return List.of();
    }
    return check.columns().stream()
        .map(column -> source.facts(new ColumnId(table.name(), column)).leader())
        .filter(leader -> !plan.decision(leader).treatment().isClear())
        .toList();
  }

  private Optional<Plan> next(Plan plan, ColumnId id) {
    List<Treatment> candidates = Proposal.candidates(source.facts(id));
    Decision decision = plan.decision(id);
    return candidates.stream()
        .skip(candidates.indexOf(decision.treatment()) + 1L)
        .findFirst()
        .map(next -> plan.with(id, decision.with(next)));
  }
}
