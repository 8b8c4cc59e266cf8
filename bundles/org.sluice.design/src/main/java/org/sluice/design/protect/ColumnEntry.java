package org.sluice.design.protect;

import java.util.List;

/**
 * A column as a plan treats it.
 *
 * @param type as it is declared
 * @param reason why it needs protection, such as "EMAIL by its values"; empty if nothing was found
 * @param leader the key that it follows, or else itself
 * @param applied the leader's decision
 * @param choices what the leader may be given, besides an expression
 */
public record ColumnEntry(
    ColumnId id,
    String type,
    String reason,
    ColumnId leader,
    Decision applied,
    List<Treatment> choices) {
  public ColumnEntry {
    choices = List.copyOf(choices);
  }

  static ColumnEntry of(Source source, Plan plan, ColumnId id) {
    ColumnFacts facts = source.facts(id);
    String unseen = Proposal.needsProtection(facts) ? "its type may hold anything" : "";
    String reason =
        facts
            .seen()
            .origin()
            .map(origin -> "it repeats values of " + origin)
            .or(
                () ->
                    facts.finding().map(found -> found.dataClass().name() + ", " + found.reason()))
            .orElse(unseen);
    return new ColumnEntry(
        id,
        source.shape(id).declaration(),
        reason,
        facts.leader(),
        plan.decision(facts.leader()),
        Faults.choices(facts));
  }

  /** Whether its values reach the copy as they are. */
  public boolean isClear() {
    return applied.treatment().isClear();
  }

  public boolean follows() {
    return !leader.equals(id);
  }
}
