package org.sluice.cli.progress;

import org.sluice.engine.run.Progress;

/** Shares standard error between a run's progress and its notes. */
public interface ProgressDisplay {
  void show(Progress progress);

  /** Prints a line, from any thread. */
  void note(String line);

  /** Removes what should not stay on the screen. */
  void clear();
}
