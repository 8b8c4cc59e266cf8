package org.sluice.design.rule;

import org.sluice.design.job.DraftField;
import org.sluice.design.job.JobDraft;

/**
 * A rule that one field of a script is to take.
 *
 * @param layout the index of its section in {@link JobDraft#layouts}
 * @param section what a user calls that section
 * @param rule with paths that start at the script's folder
 * @param operand what the rule is applied to, as the script spells it
 * @param doubt why the user may not want it, or empty
 */
public record RuleChange(
    int layout,
    String section,
    DraftField field,
    Rule rule,
    String operand,
    RuleSubject subject,
    String doubt) {
  public RuleTrial trial() {
    return new RuleTrial(rule.recipe(), subject);
  }

  /** The field's new value, as the script will spell it. */
  public String value() {
    return rule.recipe().spell(operand);
  }
}
