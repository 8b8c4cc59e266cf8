package org.sluice.cli.spark;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.spark.SparkConf;
import org.sluice.cli.run.SparkOptions;
import org.sluice.engine.failure.JobFailure;

/** Spark's properties: the call's, then those of {@code spark-submit}, then Sluice's defaults. */
final class Configuration {
  private static final String LOOPBACK = "127.0.0.1";

  private Configuration() {}

  static SparkConf of(SparkOptions options, Path temp) {
    var conf = new SparkConf();
    options.properties.forEach(conf::set);
    if (options.master != null) {
      conf.setMaster(options.master);
    }
    if (!conf.contains("spark.master")) {
      throw new JobFailure("no master is set; name one with --spark");
    }
    // Unless it is told a name, spark-submit takes that of the class.
    if (conf.get("spark.app.name", SparkMain.class.getName()).equals(SparkMain.class.getName())) {
      conf.setAppName("Sluice");
    }
    conf.setIfMissing("spark.ui.showConsoleProgress", "false");
    // After Ctrl-C, a job still has to remove its scratch files.
    conf.setIfMissing("spark.hadoop.fs.automatic.close", "false");

    var master = new Master(conf.get("spark.master"));
    if (master.isLoopback()) {
      conf.setIfMissing("spark.driver.host", LOOPBACK);
      // The web page would listen on every address.
      conf.setIfMissing("spark.ui.enabled", "false");
    }
    if (master.isInProcess()) {
      keepFromOtherUsers(conf, temp);
    }
    return conf;
  }

  /** Records that are not yet masked lie in Spark's files, and its ports hand them out. */
  private static void keepFromOtherUsers(SparkConf conf, Path temp) {
    conf.setIfMissing("spark.authenticate", "true");
    if (!conf.contains("spark.local.dir")) {
      try {
        Path folder = Files.createTempDirectory(temp, "sluice-spark-").toAbsolutePath();
        folder.toFile().deleteOnExit(); // Spark has emptied it by then.
        conf.set("spark.local.dir", folder.toString());
      } catch (IOException e) {
        throw JobFailure.of(temp.toString(), "write", e);
      }
    }
  }
}
