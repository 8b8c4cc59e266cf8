package org.sluice.ui.privacy.measure;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.ProgressBar;
import org.jspecify.annotations.Nullable;
import org.sluice.ui.Forms;
import org.sluice.ui.Sentences;
import org.sluice.ui.wizards.page.Latest;

/**
 * The top of a page that reads a whole source: its progress and Cancel while that goes on, and then
 * a summary or the reason for the failure.
 */
public final class PassBar<T> extends Composite {
  private static final int POLL_MILLISECONDS = 200;
  private static final int BAR_WIDTH = 200;

  private final Label status;
  private final ProgressBar progress;
  private final Button button;
  private final Sentences sentences;
  private final Latest<T> latest;
  private final Runnable poll = this::poll;
  private @Nullable Pass pass;

  /**
   * Fills a row of the parent's grid.
   *
   * @param name a verb phrase for the progress display
   * @param again what Read Again does
   */
  public PassBar(Composite parent, String name, Runnable again, Consumer<T> answered) {
    super(parent, SWT.NONE);
    GridDataFactory.fillDefaults().grab(true, false).applyTo(this);
    GridLayoutFactory.fillDefaults().numColumns(3).spacing(8, 0).applyTo(this);
    status = new Label(this, SWT.NONE);
    GridDataFactory.fillDefaults().align(SWT.FILL, SWT.CENTER).grab(true, false).applyTo(status);
    progress = new ProgressBar(this, SWT.HORIZONTAL);
    GridDataFactory.swtDefaults().hint(BAR_WIDTH, SWT.DEFAULT).applyTo(progress);
    button = Forms.button(this, "", () -> click(again));
    sentences = new Sentences(this);
    latest =
        new Latest<>(
            name,
            this,
            answer -> {
              stop("");
              answered.accept(answer);
            },
            this::fail);
    addListener(SWT.Dispose, _ -> abandon());
    stop("");
  }

  /** Drops what is under way. The work runs on another thread, so it must not read widgets. */
  public void start(Function<Pass, T> work) {
    abandon();
    var next = new Pass();
    pass = next;
    latest.ask(() -> work.apply(next));
    sentences.inform("");
    progress.setSelection(0);
    showState("Reading…");
    getDisplay().timerExec(POLL_MILLISECONDS, poll);
  }

  /** Drops what is under way, and shows a summary. */
  public void stop(String summary) {
    abandon();
    showState(summary);
  }

  public void note(List<String> notes) {
    sentences.inform(String.join("\n", notes));
    getParent().layout();
  }

  public void fail(String reason) {
    stop("");
    sentences.fail(reason);
    getParent().layout();
  }

  private void click(Runnable again) {
    if (pass == null) {
      again.run();
    } else {
      stop("Cancelled.");
    }
  }

  private void abandon() {
    latest.cancel();
    if (pass != null) {
      pass.cancel();
      pass = null;
    }
  }

  private void showState(String text) {
    status.setText(LegacyActionTools.escapeMnemonics(text));
    progress.setVisible(false);
    button.setText(pass == null ? "Read A&gain" : "&Cancel");
    getParent().layout(true, true);
  }

  private void poll() {
    if (!isDisposed() && pass != null) {
      pass.percent()
          .ifPresent(
              percent -> {
                progress.setVisible(true);
                progress.setSelection(percent);
                status.setText("Reading… " + percent + "%");
              });
      getDisplay().timerExec(POLL_MILLISECONDS, poll);
    }
  }
}
