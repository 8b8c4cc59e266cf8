package org.sluice.ui.run;

/** Hears what a run writes to standard error, before the Console does. */
interface RunListener {
  /** Whether the line is meant for a program, and so stays out of the Console. */
  boolean takes(String line);

  /** There will be no more lines. */
  default void ended() {}

  /** A listener that offers to another the lines that this one leaves. */
  default RunListener before(RunListener next) {
    RunListener first = this;
    return new RunListener() {
      @Override
      public boolean takes(String line) {
        return first.takes(line) || next.takes(line);
      }

      @Override
      public void ended() {
        first.ended();
        next.ended();
      }
    };
  }
}
