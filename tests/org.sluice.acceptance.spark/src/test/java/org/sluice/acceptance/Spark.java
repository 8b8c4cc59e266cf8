package org.sluice.acceptance;

import java.nio.file.Path;

/** What Maven has built and fetched for Spark. */
final class Spark {
  static final Path JAR =
      Product.ROOT.resolve("bundles/org.sluice.cli.spark/target/sluice-spark.jar");
  static final Path HOME =
      Product.ROOT.resolve("releng/spark-home/target/spark-" + System.getProperty("spark.version"));

  private Spark() {}

  /** Lets the launcher install both jars, so that no test has to. */
  static void install() throws Exception {
    Product.install();
    Outcome.of(
            Product.process(
                Product.ROOT, Product.LAUNCHER.toString(), "run", "--spark=local", "-h"))
        .assertStatus(0);
  }
}
