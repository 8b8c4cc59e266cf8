package org.sluice.jobs.database;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.sluice.cli.Main;

/**
 * A job in a process of its own, which reads people from its standard input for as long as it is
 * fed.
 */
final class JobProcess implements AutoCloseable {
  /** Far more than a pipe and the job's buffers hold, so that some have reached the target. */
  private static final int MANY = 30_000;

  private final Process process;
  private final Path errors;
  private int fed = 1000;

  JobProcess(Path folder, String url, String script) throws IOException {
    errors = folder.resolve("errors");
    var builder =
        new ProcessBuilder(
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "--enable-native-access=ALL-UNNAMED",
            "-XX:TieredStopAtLevel=1",
            "-XX:+UseSerialGC",
            "-Dorg.sqlite.tmpdir=" + folder,
            "-cp",
            System.getProperty("java.class.path"),
            Main.class.getName(),
            "run",
            "--quiet",
            "--threads",
            "1",
            Files.writeString(folder.resolve("fed.scl"), script).toString());
    builder.environment().put("SLUICE_DSN_DB", url);
    process = builder.redirectError(errors.toFile()).start();
  }

  void feed() throws IOException {
    var lines = new StringBuilder();
    for (int last = fed + MANY; fed < last; fed++) {
      lines.append(fed).append('|').repeat('x', 100).append('|').append(fed).append("-card\n");
    }
    process.getOutputStream().write(lines.toString().getBytes(UTF_8));
    process.getOutputStream().flush();
  }

  /** Ends its input, and returns its exit status. */
  int finish() throws IOException, InterruptedException {
    process.getOutputStream().close();
    return process.waitFor();
  }

  void interrupt() throws InterruptedException {
    process.toHandle().destroy();
    process.waitFor();
  }

  void kill() {
    process.toHandle().destroyForcibly();
    process.onExit().join();
  }

  List<String> errors() throws IOException {
    return Files.readAllLines(errors);
  }

  @Override
  public void close() {
    kill();
  }
}
