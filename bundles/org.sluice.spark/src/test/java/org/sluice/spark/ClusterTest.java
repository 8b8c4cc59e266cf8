package org.sluice.spark;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.apache.spark.SparkConf;
import org.apache.spark.Success$;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.scheduler.SparkListener;
import org.apache.spark.scheduler.SparkListenerTaskEnd;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sluice.spark.task.Sizes;

/** A real standalone master with two workers. */
class ClusterTest {
  private static final String PASSPHRASE = "correct horse battery";
  private static final String SEED = "a seed of some length";

  private static final String SCRIPT =
      "/SEED=\"%s\" /INFILE=in.csv /PROCESS=CSV /REJECT=bad /MAXREJECT=5%%\n".formatted(SEED)
          + Sales.FIELDS
          + """
          /SORT /KEY=city /KEY=qty
          /OUTFILE=out.csv /PROCESS=CSV
            /FIELD=(SEQUENCER)
            /FIELD=(hidden=enc_fp_aes256_alphanum(id, "env:KEY"))
            /FIELD=(shop, SET="shops.set" [city])
          /OUTFILE=totals/ /PROCESS=CSV
            /FIELD=(city) /FIELD=(s) /SUM s FROM qty BREAK city
          """;

  @TempDir Path folder;

  /**
   * Kills an executor when it holds blocks of pieces and of the shuffle, and ranges are being
   * written.
   */
  private static final class Killer extends SparkListener {
    private final StandaloneCluster cluster;
    private final AtomicInteger ranges = new AtomicInteger();
    private final AtomicInteger lostTasks = new AtomicInteger();

    Killer(StandaloneCluster cluster) {
      this.cluster = cluster;
    }

    @Override
    public void onTaskEnd(SparkListenerTaskEnd end) {
      if (!end.reason().equals(Success$.MODULE$)) {
        lostTasks.incrementAndGet();
      } else if (end.taskMetrics().shuffleReadMetrics().totalBytesRead() > 0
          && ranges.incrementAndGet() == 3) {
        cluster.killExecutor();
      }
    }
  }

  @Test
  void survivesAKilledExecutorAndShowsNoSecret() throws IOException, InterruptedException {
    Site.Outcome here = site("here").runHere(SCRIPT);
    Path home = folder.resolve("cluster");
    LocalSpark.stop();

    try (var cluster = new StandaloneCluster(home)) {
      cluster.start(2);
      var killer = new Killer(cluster);
      Site.Outcome there;
      try (var spark = new JavaSparkContext(logged(cluster.conf(), home))) {
        spark.sc().addSparkListener(killer);
        there = site("spark").runOn(spark, SCRIPT);
      }

      assertThat(there.said()).isEqualTo(here.said());
      assertThat(there.failed()).isFalse();
      assertThat(there.files().equals(here.files())).as("the same bytes").isTrue();
      assertThat(killer.lostTasks).hasPositiveValue();
    }
    assertThat(logsIn(home))
        .contains("SparkListenerEnvironmentUpdate", "Running task")
        .doesNotContain(PASSPHRASE, SEED, "oops");
  }

  private Site site(String name) throws IOException {
    Site site =
        new Site(folder.resolve(name))
            .file("in.csv", new Sales(1, 40_000).withBad(0.01).csv())
            .file("shops.set", "Oslo\tA\nOslo\tB\nLima\tC\n");
    site.variables.put("KEY", PASSPHRASE);
    return site;
  }

  /** The web page shows what the event log holds. */
  private static SparkConf logged(SparkConf conf, Path home) {
    return conf.set("spark.eventLog.enabled", "true")
        .set("spark.eventLog.dir", home.toUri().toString())
        .set("spark.eventLog.compress", "false")
        .set(Sizes.PIECE_SIZE, "100k");
  }

  private static String logsIn(Path home) throws IOException {
    var logs = new StringBuilder();
    try (Stream<Path> files = Files.walk(home)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        if (file.getFileName().toString().matches(".*\\.log|std(out|err)|events_.*")) {
          logs.append(Files.readString(file, ISO_8859_1));
        }
      }
    }
    return logs.toString();
  }
}
