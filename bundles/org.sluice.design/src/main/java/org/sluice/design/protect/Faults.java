package org.sluice.design.protect;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.sluice.stores.sql.schema.ForeignKey;

/** What keeps a plan from being carried out, as far as can be told without a server. */
final class Faults {
  private Faults() {}

  static List<String> of(Source source, Plan plan) {
    var faults = new ArrayList<String>();
    source.columns().forEach(id -> ofColumn(source, plan, id).ifPresent(faults::add));
    for (ForeignKey key : source.schema().foreignKeys()) {
      if (plan.table(key.parent()).rows() == TablePlan.Rows.NONE
          && plan.table(key.table()).rows() != TablePlan.Rows.NONE) {
        faults.add(key.parent() + ": it cannot be left empty, as " + key.table() + " refers to it");
      }
    }
    return faults;
  }

  static String unsuited(ColumnId id, Decision decision, ColumnFacts facts) {
    String others = choices(facts).stream().map(Treatment::word).collect(Collectors.joining(", "));
    return "%s: the rule %s does not suit this column, which is %s%s; choose one of %s, or write an expression"
        .formatted(
            id,
            decision.rule(),
            facts.shape().declaration(),
            facts.distinct() ? " and unique" : "",
            others);
  }

  /** The treatments that a column can have, unless it follows a key. */
  static List<Treatment> choices(ColumnFacts facts) {
    Treatment unmasked = Proposal.needsProtection(facts) ? Treatment.CLEAR : Treatment.COPY;
    Stream<Treatment> masks =
        Stream.of(Treatment.values())
            .filter(each -> each != Treatment.EXPRESSION)
            .filter(new Masks(facts)::suits);
    return Stream.concat(masks, Stream.of(unmasked)).toList();
  }

  private static Optional<String> ofColumn(Source source, Plan plan, ColumnId id) {
    ColumnFacts facts = source.facts(id);
    Decision decision = plan.decision(id);
    if (source.follows(id)) {
      return decision.treatment() == Treatment.FOLLOW
          ? Optional.empty()
          : Optional.of(
              id
                  + ": it shares its values with "
                  + facts.leader()
                  + ", so its rule must be follow; set the rule there");
    }
    boolean suits =
        switch (decision.treatment()) {
          case COPY -> !Proposal.needsProtection(facts);
          case CLEAR -> true;
          case Treatment _ -> new Masks(facts).of(decision).isPresent();
        };
    return suits ? Optional.empty() : Optional.of(unsuited(id, decision, facts));
  }
}
