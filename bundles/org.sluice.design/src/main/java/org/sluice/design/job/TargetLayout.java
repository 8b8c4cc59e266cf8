package org.sluice.design.job;

import java.util.Collection;
import java.util.List;
import java.util.TreeSet;
import java.util.stream.IntStream;

/**
 * A target's fields while a user arranges them. No script can say that a target has none, as that
 * would mean all of them; so once the last is removed, the draft keeps them until another is added.
 *
 * @param emptied whether the user has removed all of the fields
 */
public record TargetLayout(DraftFields fields, boolean emptied) {
  public static TargetLayout of(JobDraft draft, int target) {
    return new TargetLayout(draft.target(target).fields(), false);
  }

  public JobDraft draft() {
    return fields.draft();
  }

  public List<DraftField> list() {
    return emptied ? List.of() : fields.list();
  }

  /** After an operation on {@link #fields}. If they were emptied, only those that it added stay. */
  public TargetLayout with(JobDraft changed) {
    DraftFields after = fields.in(changed);
    List<Integer> stale = IntStream.range(0, emptied ? fields.list().size() : 0).boxed().toList();
    return new TargetLayout(stale.isEmpty() ? after : after.in(after.remove(stale)), false);
  }

  public TargetLayout copy(List<String> references, int at) {
    if (references.isEmpty()) {
      return this;
    }
    JobDraft changed = emptied ? fields.copyOnly(references) : fields.copy(references, at);
    return new TargetLayout(fields.in(changed), false);
  }

  public TargetLayout remove(Collection<Integer> indexes, boolean renumber) {
    if (indexes.size() == list().size()) {
      return new TargetLayout(fields, true);
    }
    return with(renumber ? fields.remove(indexes) : fields.removeLeavingGaps(indexes));
  }

  /** The record's fields that no field of the target copies or masks. */
  public List<String> unused() {
    var used = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
    list().forEach(field -> used.add(fields.reference(field.operand())));
    return draft().fields().stream()
        .map(RecordField::reference)
        .filter(each -> !used.contains(each))
        .toList();
  }
}
