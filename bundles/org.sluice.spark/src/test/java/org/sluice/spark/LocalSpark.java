package org.sluice.spark;

import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaSparkContext;
import org.jspecify.annotations.Nullable;
import org.sluice.spark.task.Sizes;

/** The one context of these tests, on loopback. It tries a task twice. */
final class LocalSpark {
  private static @Nullable JavaSparkContext context;

  private LocalSpark() {}

  static synchronized JavaSparkContext withPiecesOf(long bytes) {
    if (context == null) {
      context = new JavaSparkContext(onLoopback("local[2,2]"));
      context.hadoopConfiguration().set("fs.flaky.impl", FlakyFileSystem.class.getName());
    }
    context.sc().conf().set(Sizes.PIECE_SIZE, String.valueOf(bytes));
    return context;
  }

  /** A process has one context at a time. */
  static synchronized void stop() {
    if (context != null) {
      context.stop();
      context = null;
    }
  }

  static SparkConf onLoopback(String master) {
    return new SparkConf()
        .setMaster(master)
        .setAppName("test")
        .set("spark.driver.host", "127.0.0.1")
        .set("spark.driver.bindAddress", "127.0.0.1")
        .set("spark.ui.enabled", "false");
  }
}
