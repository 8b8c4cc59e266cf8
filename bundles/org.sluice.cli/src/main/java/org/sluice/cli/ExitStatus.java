package org.sluice.cli;

/** What a command tells the shell. */
final class ExitStatus {
  static final int DONE = 0;
  static final int FAILED = 1;

  /** The script or the call is wrong. */
  static final int WRONG = 2;

  /** As a shell reports any program that SIGPIPE has stopped. */
  static final int CLOSED_PIPE = 141;

  private ExitStatus() {}
}
