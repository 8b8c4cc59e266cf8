package org.sluice.jobs.copy;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.sluice.cli.Main;

/**
 * The exported runner of a copy, in processes of its own, while this one keeps adding to the
 * source.
 */
final class Night implements AutoCloseable {
  private static final String LEDGER =
      """
      CREATE TABLE accounts (email VARCHAR(80) PRIMARY KEY, number INTEGER NOT NULL);
      CREATE TABLE payments (id INTEGER PRIMARY KEY, payer VARCHAR(80) NOT NULL, FOREIGN KEY (payer) REFERENCES accounts (email));
      CREATE TABLE totals (payments INTEGER NOT NULL);
      INSERT INTO totals VALUES (0)""";

  private final Site site;
  private final Path runner;
  private final Path launcher;
  private final CompletableFuture<Void> writer;
  private volatile boolean over;

  Night(Site site, Path folder) throws IOException, InterruptedException {
    this.site = site;
    runner = folder.resolve("nightly.sh");
    launcher = folder.resolve("sluice");
    Files.writeString(
        launcher,
        """
        #!/bin/sh
        exec '%s' --enable-native-access=ALL-UNNAMED -XX:TieredStopAtLevel=1 -XX:+UseSerialGC -Dorg.sqlite.tmpdir='%s' -cp '%s' %s "$@"
        """
            .formatted(
                Path.of(System.getProperty("java.home"), "bin", "java"),
                folder,
                System.getProperty("java.class.path"),
                Main.class.getName()));
    Files.setPosixFilePermissions(launcher, PosixFilePermissions.fromString("rwx------"));
    site.source.execute(LEDGER);
    site.protect(Map.of());
    complete(
        start(
            launcher.toString(),
            "export",
            site.jobs.resolve("protect.flow").toString(),
            "--platform",
            "sh",
            "-o",
            runner.toString()));
    writer = CompletableFuture.runAsync(this::write, task -> new Thread(task).start());
  }

  /** Runs to the end, and returns the copy's generation. */
  long run() throws IOException, InterruptedException {
    complete(start(runner.toString()));
    return generation();
  }

  /** Kills the runner's processes when it has loaded one table of three. */
  void runAndKill() throws IOException, InterruptedException {
    Process process = start(runner.toString());
    assertThat(process.inputReader().lines().anyMatch(line -> line.contains("payments.scl")))
        .isTrue();
    List<ProcessHandle> all =
        Stream.concat(process.descendants(), Stream.of(process.toHandle())).toList();
    all.forEach(ProcessHandle::destroyForcibly);
    all.forEach(each -> each.onExit().join());
    assertThat(process.waitFor()).isNotZero();
  }

  /** How many payments the source had when it was copied, on which all the tables must agree. */
  long generation() {
    String total = site.copy.value("SELECT payments FROM totals");
    assertThat(site.copy.value("SELECT count(*) FROM accounts")).isEqualTo(total);
    assertThat(
            site.copy.value(
                "SELECT count(*) FROM payments JOIN accounts ON email = payer AND number = id"))
        .isEqualTo(total);
    return Long.parseLong(total);
  }

  @Override
  public void close() {
    over = true;
    writer.join();
  }

  private void write() {
    try (Connection connection = site.source.connect();
        Statement statement = connection.createStatement()) {
      connection.setAutoCommit(false);
      for (int number = 1; !over; number++) {
        statement.execute(
            "INSERT INTO accounts VALUES ('zyxwen%1$d@example.org', %1$d)".formatted(number));
        statement.execute(
            "INSERT INTO payments VALUES (%1$d, 'zyxwen%1$d@example.org')".formatted(number));
        statement.execute("UPDATE totals SET payments = " + number);
        connection.commit();
        Thread.sleep(5);
      }
    } catch (SQLException | InterruptedException e) {
      throw new IllegalStateException(e);
    }
  }

  private Process start(String... command) throws IOException {
    var builder = new ProcessBuilder(command).redirectErrorStream(true);
    builder.environment().put("SLUICE_KEY", Site.KEY);
    builder
        .environment()
        .merge("PATH", String.valueOf(launcher.getParent()), (path, own) -> own + ":" + path);
    return builder.start();
  }

  private static void complete(Process process) throws IOException, InterruptedException {
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    assertThat(process.waitFor()).as(output).isZero();
  }
}
