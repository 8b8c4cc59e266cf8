package org.sluice.lang.source;

/** What a script may not exceed. Each is refused by name as soon as it is passed. */
public final class Limits {
  /** Of a job together with everything that it includes. */
  public static final int SCRIPT_SIZE = 16 << 20;

  public static final String SCRIPT_TOO_LARGE = "the script is larger than the limit of 16 MiB";

  /** Of parentheses, calls and choices, of conditions in conditions, and of includes. */
  public static final int NESTING = 200;

  public static final String TOO_DEEP = "nesting is deeper than the limit of " + NESTING;

  /** In one section. */
  public static final int FIELDS = 10_000;

  /** For a POSITION, a SIZE or a record's length. */
  public static final int RECORD_SIZE = 64 << 20;

  private Limits() {}
}
