package org.sluice.servers;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One server's process, port and folder. */
final class ServerProcess {
  private static final Duration PATIENCE = Duration.ofMinutes(2);
  private static final Duration PAUSE = Duration.ofMillis(50);
  private static final int LOG_TAIL = 2000;

  private final Server server;
  private final Recipe recipe;
  private @Nullable Path folder;
  private @Nullable Process process;
  private @Nullable IOException failure;
  private int port;
  private int databases;

  ServerProcess(Server server, Recipe recipe) {
    this.server = server;
    this.recipe = recipe;
  }

  synchronized Database newDatabase() throws IOException {
    start();
    return create();
  }

  /** Does nothing if the server runs. One that has failed to start is not tried again. */
  synchronized void start() throws IOException {
    if (failure == null && (process == null || !process.isAlive())) {
      try {
        Path home = folder == null ? setUp() : folder;
        process = launch(recipe.serve(home, port));
        awaitAnswer(process);
      } catch (IOException e) {
        failure = e;
      }
    }
    if (failure != null) {
      throw failure;
    }
  }

  synchronized void kill() {
    if (process != null && process.isAlive()) {
      try {
        run(recipe.kill(process.pid()));
      } catch (IOException _) {
        process.destroyForcibly();
      }
      process.onExit().join();
    }
  }

  private Path setUp() throws IOException {
    Path home = Files.createTempDirectory("sluice-" + server.name().toLowerCase(Locale.ROOT));
    folder = home;
    Runtime.getRuntime().addShutdownHook(new Thread(() -> remove(home)));
    try (var socket = new ServerSocket(0, 1, InetAddress.ofLiteral(Database.HOST))) {
      port = socket.getLocalPort();
    }
    for (List<String> command : recipe.setUp(home)) {
      run(command);
    }
    return home;
  }

  private void awaitAnswer(Process started) throws IOException {
    Instant deadline = Instant.now().plus(PATIENCE);
    while (!answers()) {
      if (!started.isAlive() || Instant.now().isAfter(deadline)) {
        throw failed("it does not answer");
      }
      LockSupport.parkNanos(PAUSE.toNanos());
    }
  }

  private boolean answers() {
    try (var _ = new Socket(InetAddress.ofLiteral(Database.HOST), port)) {
      create();
      return true;
    } catch (IOException | RuntimeException _) {
      return false;
    }
  }

  private Database create() {
    String name = "test" + ++databases;
    recipe.create(new Database(server, port, recipe.firstDatabase()), name);
    return new Database(server, port, name);
  }

  private void run(List<String> command) throws IOException {
    if (launch(command).onExit().join().exitValue() != 0) {
      throw failed(String.join(" ", command) + " failed");
    }
  }

  private Process launch(List<String> command) throws IOException {
    return new ProcessBuilder(command)
        .directory(requireNonNull(folder).toFile())
        .redirectErrorStream(true)
        .redirectOutput(ProcessBuilder.Redirect.appendTo(log().toFile()))
        .start();
  }

  private Path log() {
    return requireNonNull(folder).resolve("log");
  }

  private IOException failed(String reason) throws IOException {
    String log = Files.readString(log(), ISO_8859_1);
    return new IOException(
        reason + "; its log ends:\n" + log.substring(Math.max(0, log.length() - LOG_TAIL)));
  }

  private void remove(Path home) {
    kill();
    try (Stream<Path> files = Files.walk(home)) {
      for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
        Files.delete(file);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
