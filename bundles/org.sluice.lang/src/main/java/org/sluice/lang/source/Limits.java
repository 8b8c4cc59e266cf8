package org.sluice.lang.source;

import org.jspecify.annotations.Nullable;

/** What a script may not exceed. Each is refused by name as soon as it is passed. */
public final class Limits {
  /** Of a job together with everything that it includes. */
  public static final int SCRIPT_SIZE = 16 << 20;

  public static final String SCRIPT_TOO_LARGE = "the script is larger than the limit of 16 MiB";

  /** Words, values and signs, of a job together with everything that it includes. */
  public static final int TOKENS = 2_000_000;

  public static final String TOO_MANY_TOKENS =
      "the script has more than the limit of 2,000,000 words, values and signs";

  /** Of parentheses, calls and choices, of conditions in conditions, and of includes. */
  public static final int NESTING = 200;

  public static final String TOO_DEEP = "nesting is deeper than the limit of " + NESTING;

  /** In one section. */
  public static final int FIELDS = 10_000;

  public static final String TOO_MANY_FIELDS =
      "the section has more than the limit of 10,000 fields";

  /** For a POSITION, a SIZE or a record's length. */
  public static final int RECORD_SIZE = 64 << 20;

  private Limits() {}

  /** The message for the limit that so many characters and tokens pass; null if they pass none. */
  public static @Nullable String passedBy(long size, long tokens) {
    if (size > SCRIPT_SIZE) {
      return SCRIPT_TOO_LARGE;
    }
    return tokens > TOKENS ? TOO_MANY_TOKENS : null;
  }
}
