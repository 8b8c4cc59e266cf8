package org.sluice.design.protect;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.sluice.stores.sql.schema.TableShape;

/** Makes a plan for a source as it is now, keeping what an earlier plan has decided. */
final class Planner {
  private final Source source;
  private final Map<String, TablePlan> earlier;
  private final Set<ColumnId> undecided = new HashSet<>();
  private final List<String> news = new ArrayList<>();

  Planner(Source source, Map<String, TablePlan> earlier) {
    this.source = source;
    this.earlier = earlier;
  }

  /**
   * The plan's tables.
   *
   * @param conditions by table; unless there are none, they take the place of all the earlier ones
   */
  Map<String, TablePlan> tables(Map<String, String> conditions) {
    var tables = new LinkedHashMap<String, TablePlan>();
    for (TableShape table : source.schema().tables()) {
      TablePlan old = earlier.getOrDefault(table.name(), TablePlan.UNDECIDED);
      var columns = new LinkedHashMap<String, Decision>();
      Source.columns(table)
          .forEach(id -> columns.put(id.column(), decide(id, old.columns().get(id.column()))));
      String where = conditions.isEmpty() ? old.where() : conditions.getOrDefault(table.name(), "");
      tables.put(table.name(), new TablePlan(where, old.rows(), columns));
    }
    earlier.keySet().stream()
        .filter(name -> !tables.containsKey(name))
        .forEach(name -> news.add("table " + name + " is gone"));
    return tables;
  }

  /** The columns that need protection, and had no decision to keep. */
  Set<ColumnId> undecided() {
    return Set.copyOf(undecided);
  }

  /** How the source differs from the earlier plan. */
  List<String> news() {
    return List.copyOf(news);
  }

  private Decision decide(ColumnId id, @Nullable Decision old) {
    ColumnFacts facts = source.facts(id);
    String found =
        facts
            .finding()
            .map(finding -> finding.dataClass().name())
            .orElse(old == null ? "" : old.dataClass());
    if (old == null && !earlier.isEmpty()) {
      news.add(id + " is new");
    }
    if (old != null && isKept(id, old)) {
      return new Decision(old.treatment(), old.expression(), found);
    }
    if (source.follows(id) || !Proposal.needsProtection(facts)) {
      return new Decision(source.follows(id) ? Treatment.FOLLOW : Treatment.COPY, "", found);
    }
    if (old != null && old.treatment() == Treatment.COPY) {
      news.add(id + " may hold personal data, and is now masked; the rule clear would keep it");
    }
    undecided.add(id);
    return new Decision(
        Proposal.candidates(facts).stream().findFirst().orElse(Treatment.REPLACE), "", found);
  }

  /**
   * Copying and following are not decisions: they depend on the data and the keys. Nor is agreeing
   * with one's key.
   */
  private boolean isKept(ColumnId id, Decision old) {
    ColumnId leader = source.facts(id).leader();
    Decision leaders =
        earlier.getOrDefault(leader.table(), TablePlan.UNDECIDED).columns().get(leader.column());
    boolean agrees = source.follows(id) && leaders != null && leaders.rule().equals(old.rule());
    return old.treatment() != Treatment.COPY && old.treatment() != Treatment.FOLLOW && !agrees;
  }
}
