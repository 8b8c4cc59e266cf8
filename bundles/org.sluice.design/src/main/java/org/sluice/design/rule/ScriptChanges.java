package org.sluice.design.rule;

import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.sluice.design.job.FieldRule;
import org.sluice.design.job.JobDraft;
import org.sluice.lang.edit.UnwritableException;

/**
 * What rules would change in one script.
 *
 * @param notes sentences on what stays as it is, though the user may expect otherwise
 */
public record ScriptChanges(JobDraft draft, List<RuleChange> changes, List<String> notes) {
  public ScriptChanges {
    changes = List.copyOf(changes);
    notes = List.copyOf(notes);
  }

  /**
   * The script with some of the changes made.
   *
   * @throws UnwritableException if it would then fail a check that it passes now
   */
  public JobDraft applied(Collection<RuleChange> chosen) {
    var byLayout = new TreeMap<Integer, Map<Integer, FieldRule>>();
    for (RuleChange change : chosen) {
      byLayout
          .computeIfAbsent(change.layout(), _ -> new HashMap<>())
          .put(
              change.field().index(),
              new FieldRule(_ -> change.value(), change.rule().recipe().givesText()));
    }
    JobDraft changed = draft;
    for (var rules : byLayout.entrySet()) {
      changed = changed.layouts().get(rules.getKey()).apply(rules.getValue());
    }
    Optional<String> error = chosen.isEmpty() ? Optional.empty() : changed.firstError();
    if (error.isPresent()) {
      throw new UnwritableException(error.get());
    }
    if (changed.leaks().size() > draft.leaks().size()) {
      throw new UnwritableException("A personal field would no longer be protected.");
    }
    return changed;
  }
}
