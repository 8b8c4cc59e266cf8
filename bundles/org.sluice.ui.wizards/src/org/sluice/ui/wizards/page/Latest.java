package org.sluice.ui.wizards.page;

import java.util.function.Consumer;
import java.util.function.Supplier;
import org.eclipse.swt.widgets.Widget;
import org.jspecify.annotations.Nullable;
import org.sluice.ui.Question;

/**
 * Background work that follows typing: it starts after a short pause, and only the answer to the
 * latest request arrives. Call it, and hear from it, on the UI thread.
 */
public final class Latest<T> {
  private static final int PAUSE_MILLISECONDS = 150;

  private final String name;
  private final Widget asker;
  private final Consumer<T> answered;
  private final Consumer<String> failed;
  private @Nullable Question<T> pending;
  private long requests;

  /**
   * @param name a verb phrase for the progress display
   * @param failed gets the message of the {@code JobFailure} that the work threw
   */
  public Latest(String name, Widget asker, Consumer<T> answered, Consumer<String> failed) {
    this.name = name;
    this.asker = asker;
    this.answered = answered;
    this.failed = failed;
  }

  /** The work runs on another thread, so it must not read widgets. */
  public void ask(Supplier<T> work) {
    ask(work, PAUSE_MILLISECONDS);
  }

  /** The same without the pause, for work that follows a click. */
  public void askAtOnce(Supplier<T> work) {
    ask(work, 0);
  }

  private void ask(Supplier<T> work, int pause) {
    cancel();
    pending = new Question<>(name, asker, work, ifLatest(answered), ifLatest(failed));
    pending.schedule(pause);
  }

  /** Drops the request that is under way, if any. */
  public void cancel() {
    requests++;
    if (pending != null) {
      pending.cancel();
      pending = null;
    }
  }

  public boolean isPending() {
    return pending != null;
  }

  private <A> Consumer<A> ifLatest(Consumer<A> listener) {
    long request = requests;
    return answer -> {
      if (request == requests) {
        pending = null;
        listener.accept(answer);
      }
    };
  }
}
