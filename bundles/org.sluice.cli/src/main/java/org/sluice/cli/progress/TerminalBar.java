package org.sluice.cli.progress;

import java.io.PrintWriter;
import java.util.Locale;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarStyle;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.run.Progress;

/** A bar for each phase of a run, on one line that is left empty at the end. */
public final class TerminalBar implements ProgressDisplay {
  private static final int WIDTH = 72;
  private static final String ERASE_LINE = "\r\u001b[K";

  private final PrintWriter err;
  private @Nullable ProgressBar bar;

  public TerminalBar(PrintWriter err) {
    this.err = err;
  }

  @Override
  public void show(Progress progress) {
    String phase = progress.phase().name().toLowerCase(Locale.ROOT);
    if (bar == null || !bar.getTaskName().equals(phase)) {
      clear();
      bar = start(phase, progress);
    }
    bar.maxHint(progress.total()).stepTo(progress.done());
  }

  private ProgressBar start(String phase, Progress progress) {
    return ProgressBar.builder()
        .setTaskName(phase)
        .setInitialMax(progress.total())
        .setUnit(" MiB", 1 << 20)
        .setStyle(ProgressBarStyle.ASCII)
        .setUpdateIntervalMillis(200)
        .continuousUpdate()
        .setConsumer(new DelegatingProgressBarConsumer(this::draw, WIDTH))
        .build();
  }

  private void draw(String text) {
    err.print(ERASE_LINE + text);
    err.flush();
  }

  @Override
  public void note(String line) {
    draw(line + System.lineSeparator());
  }

  @Override
  public void clear() {
    if (bar != null) {
      bar.close();
      bar = null;
      draw("");
    }
  }
}
