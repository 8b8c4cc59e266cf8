package org.sluice.ui.wizards.job;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.eclipse.swt.widgets.Shell;
import org.jspecify.annotations.Nullable;
import org.sluice.design.guide.JobKind;
import org.sluice.design.guide.Outcome;
import org.sluice.design.guide.Review;
import org.sluice.design.job.ColumnWidths;
import org.sluice.design.job.JobDraft;
import org.sluice.engine.resource.Surroundings;
import org.sluice.ui.Question;
import org.sluice.ui.connections.UserConnections;

/**
 * The draft that a wizard's pages share. A change compiles the script, which reads its layouts, so
 * it is made in the background; whatever the user does meanwhile waits its turn.
 */
final class JobSession {
  private final JobKind kind;
  private final Supplier<Shell> shell;
  private final Deque<Runnable> waiting = new ArrayDeque<>();
  private final List<Runnable> listeners = new ArrayList<>();
  private final JobDraft original;
  private JobDraft draft;
  private @Nullable Review review;
  private @Nullable Question<Review> running;
  private String activity = "";
  private String notice = "";

  JobSession(JobKind kind, JobDraft draft, Supplier<Shell> shell) {
    this.kind = kind;
    this.original = draft;
    this.draft = draft;
    this.shell = shell;
  }

  JobKind kind() {
    return kind;
  }

  JobDraft draft() {
    return draft;
  }

  /** Hears when a change starts and when it has ended. */
  void onChange(Runnable listener) {
    listeners.add(listener);
  }

  /** The review of the draft, unless a change is under way. */
  Optional<Review> settled() {
    return running == null ? Optional.ofNullable(review) : Optional.empty();
  }

  /** What a slow change is doing, in a sentence; else empty. */
  String activity() {
    return activity;
  }

  /** Why the last change was not made, or what it wants the user to know; else empty. */
  String notice() {
    return notice;
  }

  void forgetNotice() {
    notice = "";
  }

  /** Runs the action on the UI thread, once the changes before it are made. */
  void next(Runnable action) {
    waiting.add(action);
    proceed();
  }

  void change(UnaryOperator<JobDraft> change) {
    work("", before -> Outcome.of(change.apply(before)));
  }

  /** Lets the user change the draft in a dialog. */
  void ask(Function<JobDraft, Optional<JobDraft>> dialog) {
    next(
        () ->
            dialog
                .apply(draft)
                .ifPresent(changed -> start("", widening(_ -> Outcome.of(changed)))));
  }

  /** The same for a dialog that shows the widths of the fields, which then stay as they are. */
  void askForLayout(Function<JobDraft, Optional<JobDraft>> dialog) {
    next(() -> dialog.apply(draft).ifPresent(changed -> start("", _ -> Outcome.of(changed))));
  }

  /** A change that may be slow, or have something to say. */
  void work(String description, Function<JobDraft, Outcome> change) {
    next(() -> start(description, widening(change)));
  }

  private static Function<JobDraft, Outcome> widening(Function<JobDraft, Outcome> change) {
    return before -> {
      Outcome made = change.apply(before);
      Surroundings surroundings = UserConnections.surroundings(made.draft().folder());
      return new Outcome(
          ColumnWidths.fit(before, made.draft(), surroundings, () -> false), made.notice());
    };
  }

  private void start(String description, Function<JobDraft, Outcome> change) {
    JobDraft before = draft;
    activity = description;
    running =
        new Question<>(
            "Design " + before.file().getFileName(),
            shell.get(),
            () -> Review.of(kind, original, Outcome.attempt(before, change)),
            made -> {
              review = made;
              draft = made.draft();
              end(made.notice());
            },
            this::end);
    running.schedule();
    listeners.forEach(Runnable::run);
  }

  private void end(String said) {
    running = null;
    activity = "";
    notice = said;
    listeners.forEach(Runnable::run);
    proceed();
  }

  /** Gives up the change that is under way. */
  void stop() {
    if (running != null) {
      running.cancel();
    }
  }

  private void proceed() {
    while (running == null && !waiting.isEmpty()) {
      waiting.remove().run();
    }
  }
}
