package org.sluice.design.guide;

import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.sluice.design.job.JobDraft;
import org.sluice.engine.failure.JobFailure;
import org.sluice.lang.edit.UnwritableException;

/**
 * A draft after an attempt to change it.
 *
 * @param notice why it is unchanged, or what the user should know of the change; else empty
 */
public record Outcome(JobDraft draft, String notice) {
  public static Outcome of(JobDraft draft) {
    return new Outcome(draft, "");
  }

  /** A change that is refused, or whose source cannot be read, leaves the draft as it was. */
  public static Outcome attempt(JobDraft before, Function<JobDraft, Outcome> change) {
    try {
      return change.apply(before);
    } catch (UnwritableException | JobFailure refusal) {
      return new Outcome(before, String.valueOf(refusal.getMessage()));
    }
  }

  /** The same, and a change that brings a new error into the script is refused too. */
  public static Outcome ifSound(JobDraft before, UnaryOperator<JobDraft> change) {
    Outcome outcome = attempt(before, draft -> of(change.apply(draft)));
    return outcome
        .draft
        .errorSince(before)
        .map(error -> new Outcome(before, error))
        .orElse(outcome);
  }
}
