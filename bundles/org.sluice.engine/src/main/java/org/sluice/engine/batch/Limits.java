package org.sluice.engine.batch;

import java.io.Serializable;
import org.sluice.engine.failure.JobFailure;

/**
 * The sizes that keep a run's buffers small.
 *
 * @param batchRows the most records in a batch
 * @param batchBytes the usual size of a batch's text, which fits a core's cache with its columns
 * @param recordBytes the longest record
 */
public record Limits(int batchRows, int batchBytes, int recordBytes) implements Serializable {
  private static final int LONGEST_RECORD = 64 << 20;

  /**
   * Those for a look at a source outside a run, where only the heap bounds a record and its copies.
   */
  public static Limits outsideRun(int batchRows, int batchBytes) {
    return new Limits(
        batchRows,
        batchBytes,
        (int) Math.min(LONGEST_RECORD, Runtime.getRuntime().maxMemory() / 16));
  }

  /** The refusal of a record past the limit. */
  public JobFailure tooLong(String place, String cause) {
    String size =
        recordBytes >= 1 << 20 ? (recordBytes >> 20) + " MiB" : (recordBytes >> 10) + " KiB";
    return new JobFailure(
        place
            + ": the record is past the limit of "
            + size
            + " (64 MiB, or a quarter of --memory)"
            + cause);
  }
}
