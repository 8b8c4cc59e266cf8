package org.sluice.cli.call;

/** What a command tells the shell. */
public final class ExitStatus {
  public static final int DONE = 0;
  public static final int FAILED = 1;

  /** The script or the call is wrong. */
  public static final int WRONG = 2;

  /** As a shell reports any program that SIGPIPE has stopped. */
  public static final int CLOSED_PIPE = 141;

  private ExitStatus() {}
}
