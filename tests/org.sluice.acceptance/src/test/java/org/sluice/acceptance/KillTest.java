package org.sluice.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sluice.servers.Server;

/**
 * Stops a job at seeded moments. Each run writes its own number into all the rows of its targets.
 */
class KillTest {
  private static final int ROWS = 20_000;
  private static final int KILLS = 100;
  private static final int INTERRUPTS = 10;
  private static final String JOB =
      """
      /INFILE=in.txt /FIELD=(id, POS=1, SEP=",")
      /INREC /FIELD=(id) /FIELD=(run="$RUN")
      /SORT /KEY=id
      /OUTFILE=replaced.txt /FIELD=(run)
      /OUTFILE="copy;DSN=sqlite;" /CREATE
      /OUTFILE="copy;DSN=postgres;" /CREATE
      """;

  private final SplittableRandom moments = new SplittableRandom(12);
  private Path folder;
  private Map<String, String> databases;
  private int runs;

  @BeforeEach
  void writeJob(@TempDir Path empty) throws Exception {
    Product.install();
    folder = empty;
    databases =
        Map.of(
            "SLUICE_DSN_SQLITE",
            "jdbc:sqlite:" + folder.resolve("a.db"),
            "SLUICE_DSN_POSTGRES",
            Server.POSTGRESQL.newDatabase().url());
    new Shell(folder)
        .file("job.scl", JOB)
        .run("mkdir temp && seq " + ROWS + " > in.txt")
        .assertStatus(0);
  }

  @Test
  void aKillLeavesEachTargetOldOrNewAndTheNextRunCleansUp() throws Exception {
    for (int kills = 0; kills < KILLS; kills += 20) {
      Duration whole = runWhole();
      for (int i = 0; i < 20; i++) {
        stop("KILL", whole);
      }
    }
    runWhole();
  }

  @Test
  void controlCLeavesEachTargetOldOrNewAndCleansUpItself() throws Exception {
    Duration whole = runWhole();
    for (int i = 0; i < INTERRUPTS; i++) {
      assertThat(stop("INT", whole).err()).doesNotContain("Exception", "internal error");
      assertNothingIsLeft();
    }
  }

  private Duration runWhole() throws Exception {
    Instant start = Instant.now();
    Outcome.of(start()).assertStatus(0);
    Duration taken = Duration.between(start, Instant.now());
    assertThat(runOfEachTarget()).containsOnly(runs);
    assertNothingIsLeft();
    return taken;
  }

  /** The first third of a run is the start of Java, and the commits come at its very end. */
  private Outcome stop(String signal, Duration whole) throws Exception {
    List<Integer> before = runOfEachTarget();
    Process job = start();
    Thread.sleep((long) (whole.toMillis() * Math.sqrt(moments.nextDouble(0.1, 1.05))));
    if (job.isAlive()) {
      new Shell(folder).run("kill -" + signal + " " + job.pid());
    }
    Outcome outcome = Outcome.of(job);
    List<Integer> after = runOfEachTarget();
    for (int target = 0; target < after.size(); target++) {
      assertThat(after.get(target)).isIn(before.get(target), runs);
    }
    return outcome;
  }

  /** A shell that runs the tests in its background would have them all ignore Ctrl-C. */
  private Process start() throws IOException {
    ProcessBuilder job =
        Product.process(
            folder,
            "env",
            "--default-signal=INT",
            Product.LAUNCHER.toString(),
            "run",
            "job.scl",
            "--memory",
            "1m",
            "--temp",
            "temp");
    job.environment().putAll(databases);
    job.environment().put("RUN", Integer.toString(++runs));
    job.environment().put("JAVA_TOOL_OPTIONS", "-Djava.io.tmpdir=temp");
    return job.start();
  }

  /** Fails unless each target has all the rows of one run, and no others. */
  private List<Integer> runOfEachTarget() throws IOException, SQLException {
    var targets = new ArrayList<List<String>>();
    targets.add(Files.readAllLines(folder.resolve("replaced.txt")));
    for (String url : databases.values()) {
      targets.add(runsIn(url));
    }
    assertThat(targets)
        .allSatisfy(rows -> assertThat(rows.size()).isEqualTo(ROWS))
        .allSatisfy(rows -> assertThat(Set.copyOf(rows)).hasSize(1));
    return targets.stream().map(rows -> Integer.valueOf(rows.getFirst())).toList();
  }

  private static List<String> runsIn(String url) throws SQLException {
    var values = new ArrayList<String>();
    try (Connection database = DriverManager.getConnection(url);
        Statement query = database.createStatement();
        ResultSet rows = query.executeQuery("select run from copy")) {
      while (rows.next()) {
        values.add(rows.getString(1));
      }
    }
    return values;
  }

  private void assertNothingIsLeft() {
    assertThat(folder.toFile().list())
        .containsOnly("job.scl", "in.txt", "replaced.txt", "a.db", "temp");
    assertThat(folder.resolve("temp")).isEmptyDirectory();
  }
}
