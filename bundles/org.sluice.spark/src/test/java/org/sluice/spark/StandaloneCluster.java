package org.sluice.spark;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.spark.SparkConf;

/** A standalone master and its workers, each a process of its own on loopback. */
final class StandaloneCluster implements AutoCloseable {
  private static final String CLASS_PATH = System.getProperty("java.class.path");
  private static final String LOOPBACK = "127.0.0.1";
  private static final Duration PATIENCE = Duration.ofMinutes(1);

  private static final List<String> OPTIONS =
      List.of(
          "-XX:TieredStopAtLevel=1",
          "-XX:+UseSerialGC",
          "-Dlog4j2.configurationFile=classpath:org/apache/spark/log4j2-defaults.properties");

  private final Path home;
  private final String url;
  private final List<Process> processes = new ArrayList<>();

  /** Their logs and work folders go in the home. */
  StandaloneCluster(Path home) throws IOException {
    this.home = home;
    Files.createDirectories(home.resolve("jars"));
    try (var free = new ServerSocket(0, 1, InetAddress.getByName(LOOPBACK))) {
      url = "spark://" + LOOPBACK + ":" + free.getLocalPort();
    }
  }

  void start(int workers) throws IOException, InterruptedException {
    awaitLine(
        start("master.Master", "--port", url.substring(url.lastIndexOf(':') + 1)),
        "New state: ALIVE");
    var logs = new ArrayList<Path>();
    for (int i = 0; i < workers; i++) {
      String work = home.resolve("work" + i).toString();
      logs.add(start("worker.Worker", "--cores", "1", "--memory", "600m", "--work-dir", work, url));
    }
    for (Path log : logs) {
      awaitLine(log, "Successfully registered with master");
    }
  }

  SparkConf conf() {
    return LocalSpark.onLoopback(url)
        .set("spark.executor.memory", "600m")
        .set("spark.executor.extraClassPath", CLASS_PATH)
        .set("spark.executor.extraJavaOptions", String.join(" ", OPTIONS))
        .set("spark.scheduler.minRegisteredResourcesRatio", "1")
        .set("spark.cores.max", String.valueOf(processes.size() - 1))
        .set("spark.shuffle.io.maxRetries", "0");
  }

  /** Kills the last worker's executor, as a crash would. */
  void killExecutor() {
    processes.getLast().children().forEach(ProcessHandle::destroyForcibly);
  }

  @Override
  public void close() {
    for (Process process : processes.reversed()) {
      List<ProcessHandle> family =
          Stream.concat(Stream.of(process.toHandle()), process.descendants()).toList();
      family.forEach(ProcessHandle::destroyForcibly);
      process.onExit().join();
    }
  }

  private Path start(String role, String... arguments) throws IOException {
    var command =
        new ArrayList<>(
            List.of(Path.of(System.getProperty("java.home"), "bin", "java").toString()));
    command.addAll(OPTIONS);
    command.addAll(List.of("-Dspark.master.rest.enabled=false", "-cp", CLASS_PATH));
    command.addAll(
        List.of("org.apache.spark.deploy." + role, "--host", LOOPBACK, "--webui-port", "0"));
    command.addAll(List.of(arguments));
    Path log = home.resolve(processes.size() + ".log");
    var builder =
        new ProcessBuilder(command).redirectErrorStream(true).redirectOutput(log.toFile());
    builder
        .environment()
        .putAll(
            Map.of(
                "JAVA_HOME", System.getProperty("java.home"),
                "SPARK_HOME", home.toString(),
                "SPARK_SCALA_VERSION", "2.13",
                "SPARK_LOCAL_DIRS", home.toString(),
                "SPARK_LOCAL_IP", LOOPBACK));
    processes.add(builder.start());
    return log;
  }

  private static void awaitLine(Path log, String text) throws IOException, InterruptedException {
    Instant end = Instant.now().plus(PATIENCE);
    while (!Files.readString(log).contains(text)) {
      assertThat(Instant.now()).as(Files.readString(log)).isBefore(end);
      Thread.sleep(100);
    }
  }
}
