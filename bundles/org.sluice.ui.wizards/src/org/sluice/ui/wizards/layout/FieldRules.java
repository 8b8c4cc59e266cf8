package org.sluice.ui.wizards.layout;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.swt.custom.BusyIndicator;
import org.eclipse.swt.widgets.Shell;
import org.sluice.design.job.DraftFields;
import org.sluice.design.job.DraftSample;
import org.sluice.design.job.FieldRule;
import org.sluice.design.job.JobDraft;
import org.sluice.design.rule.RecordSample;
import org.sluice.design.rule.Rule;
import org.sluice.design.rule.RuleSubject;
import org.sluice.lang.edit.UnwritableException;
import org.sluice.ui.Tasks;
import org.sluice.ui.connections.UserConnections;
import org.sluice.ui.wizards.rule.RuleDialogs;

/** Asks the user for a rule, and applies it to some fields of a draft. */
public final class FieldRules {
  private static final int SAMPLE_ROWS = 20;

  /** A rule's example can do without values from a source that is slower than this. */
  private static final int SAMPLE_SECONDS = 3;

  private FieldRules() {}

  /** With a new rule. Gives nothing if the user cancels. */
  public static Optional<JobDraft> create(Shell parent, DraftFields fields, List<Integer> indexes) {
    return RuleDialogs.create(parent, subject(fields, indexes))
        .flatMap(rule -> apply(rule, fields, indexes));
  }

  /** With a rule from a library. Gives nothing if the user cancels. */
  public static Optional<JobDraft> browse(Shell parent, DraftFields fields, List<Integer> indexes) {
    return RuleDialogs.browse(parent, subject(fields, indexes))
        .flatMap(rule -> apply(rule, fields, indexes));
  }

  private static Optional<JobDraft> apply(Rule rule, DraftFields fields, List<Integer> indexes) {
    try {
      JobDraft changed =
          fields.apply(indexes, new FieldRule(rule.recipe()::spell, rule.recipe().givesText()));
      Optional<String> error = changed.errorSince(fields.draft());
      error.ifPresent(
          reason ->
              MessageDialog.openError(
                  Tasks.shell(), "Apply Rule", "The rule was not applied. " + reason));
      return error.isPresent()
          ? Optional.empty()
          : Optional.of(Widening.after(fields.draft(), changed));

    } catch (UnwritableException e) {
      Tasks.showFailure("Apply Rule", e);
      return Optional.empty();
    }
  }

  private static RuleSubject subject(DraftFields fields, List<Integer> indexes) {
    return new RecordSample(fields.draft(), sample(fields.draft())).subject(fields, indexes);
  }

  private static DraftSample sample(JobDraft draft) {
    DraftSample none = DraftSample.none("The source did not answer in time.");
    var answer = new CompletableFuture<DraftSample>();
    answer
        .completeAsync(
            () ->
                DraftSample.ofRecord(
                    draft,
                    UserConnections.surroundings(draft.folder()),
                    SAMPLE_ROWS,
                    answer::isDone),
            Thread.ofPlatform().daemon()::start)
        .completeOnTimeout(none, SAMPLE_SECONDS, TimeUnit.SECONDS);
    BusyIndicator.showWhile(answer);
    return answer.join();
  }
}
