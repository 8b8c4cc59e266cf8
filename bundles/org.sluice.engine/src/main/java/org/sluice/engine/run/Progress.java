package org.sluice.engine.run;

/**
 * How far a run has come in its present phase.
 *
 * @param done bytes
 * @param total bytes, or {@link #UNKNOWN} for a pipe
 */
public record Progress(Phase phase, long done, long total) {
  public static final long UNKNOWN = -1;

  /** A job that does not sort writes while it reads, and has no writing phase. */
  public enum Phase {
    READING,
    WRITING,
    COMMITTING
  }
}
