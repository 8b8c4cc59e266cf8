package org.sluice.design.guide;

import java.util.List;
import org.sluice.design.job.DraftField;
import org.sluice.design.job.DraftFields;
import org.sluice.design.job.DraftTarget;
import org.sluice.design.job.JobDraft;
import org.sluice.lang.edit.UnwritableException;

/**
 * A target's field, as far as personal data is concerned.
 *
 * @param field as the draft has it
 */
public record WrittenField(DraftField field) {
  public static List<WrittenField> allOf(DraftTarget target) {
    return target.fields().list().stream().map(WrittenField::new).toList();
  }

  /** Whether it is, or was, the user's to decide on. */
  public boolean matters() {
    return field.exposed() || field.masked() || keptClear();
  }

  public boolean keptClear() {
    return field.definition().clear();
  }

  public String wording() {
    if (field.exposed()) {
      return "Personal, and not yet protected";
    }
    return keptClear() ? "Personal, and kept clear" : Summaries.value(field);
  }

  /**
   * Only a field that would leak takes {@code CLEAR}, so that a later mark is not waved through.
   */
  public JobDraft keepClear(DraftFields fields, boolean clear) {
    if (clear && !field.exposed()) {
      throw new UnwritableException(
          field.name() + " gives no personal value away, so there is nothing to allow.");
    }
    return fields.keepClear(List.of(field.index()), clear);
  }
}
