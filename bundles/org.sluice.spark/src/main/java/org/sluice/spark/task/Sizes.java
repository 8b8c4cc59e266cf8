package org.sluice.spark.task;

import org.apache.spark.api.java.JavaSparkContext;

/**
 * How much one task gets.
 *
 * @param slots the tasks that the cluster runs at once
 * @param stated the bytes of {@value #PIECE_SIZE}; 0 to choose them
 */
public record Sizes(int slots, long stated) {
  public static final String PIECE_SIZE = "spark.sluice.pieceSize";

  /** A shuffle has a block for each piece in each range, so neither may be too many. */
  public static final int MOST_TASKS = 1 << 15;

  private static final int TASKS_PER_SLOT = 8;
  private static final long SMALLEST = 8 << 20;
  private static final long LARGEST = 128 << 20;

  public static Sizes of(JavaSparkContext context) {
    return new Sizes(
        context.defaultParallelism(), context.getConf().getSizeAsBytes(PIECE_SIZE, "0"));
  }

  /** The bytes for each task, of so many in all. */
  public long share(long total) {
    long usual =
        stated > 0
            ? stated
            : Math.clamp(Math.ceilDiv(total, (long) TASKS_PER_SLOT * slots), SMALLEST, LARGEST);
    return Math.max(usual, Math.ceilDiv(total, MOST_TASKS));
  }
}
