package org.sluice.cli.progress;

import java.io.PrintWriter;
import java.util.Locale;
import org.sluice.engine.run.Progress;

/** Prints {@code progress: 42 reading, 431 MiB} at each change, with -1 for an unknown share. */
public final class ProgressLines implements ProgressDisplay {
  private final PrintWriter err;
  private String last = "";

  public ProgressLines(PrintWriter err) {
    this.err = err;
  }

  @Override
  public void show(Progress progress) {
    long percent =
        progress.total() > 0 ? Math.min(100, progress.done() * 100 / progress.total()) : -1;
    String phase = progress.phase().name().toLowerCase(Locale.ROOT);
    String line = "progress: " + percent + " " + phase + ", " + (progress.done() >> 20) + " MiB";
    if (!line.equals(last)) {
      err.println(line);
      last = line;
    }
  }

  @Override
  public void note(String line) {
    err.println(line);
  }

  @Override
  public void clear() {}
}
