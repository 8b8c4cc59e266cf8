package org.sluice.acceptance;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.PrintWriter;
import java.lang.reflect.Field;
import java.net.StandardProtocolFamily;
import java.net.UnixDomainSocketAddress;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import java.nio.file.FileSystems;
import java.util.List;
import java.util.Map;
import org.sluice.cli.Commands;
import org.sluice.cli.call.Streams;
import org.sluice.cli.spark.Driver;

/**
 * The command line on one Spark that stays up, as Spark takes seconds to start. It serves one
 * {@link Caller} at a time, and takes on that caller's folder, variables and streams.
 */
final class ResidentDriver {
  /** Java has no call that changes a process's folder or environment. */
  static final List<String> JVM_OPTIONS =
      List.of(
          "--add-opens=java.base/sun.nio.fs=ALL-UNNAMED",
          "--add-opens=java.base/java.util=ALL-UNNAMED");

  private ResidentDriver() {}

  /** Takes the socket's path, and prints a line once it listens. It ends with its parent. */
  public static void main(String[] args) throws Exception {
    try (var server = ServerSocketChannel.open(StandardProtocolFamily.UNIX);
        var driver = new Driver()) {
      server.bind(UnixDomainSocketAddress.of(args[0]));
      var _ = ProcessHandle.current().parent().orElseThrow().onExit().thenRun(() -> System.exit(0));
      System.out.println("listening");
      while (server.isOpen()) {
        try (SocketChannel channel = server.accept()) {
          serve(new Caller(channel), driver);
        } catch (IOException _) {
          // The caller has been killed.
        }
      }
    }
  }

  private static void serve(Caller caller, Driver driver)
      throws IOException, ReflectiveOperationException {
    enter(caller.folder());
    setEnvironment(caller.environment());
    var err = new PrintWriter(caller.standardError(), true, UTF_8);
    var streams = new Streams(caller.standardInput(), caller.standardOutput(), err, false);
    caller.exit(new Commands(streams, driver).execute(caller.arguments().toArray(String[]::new)));
  }

  private static void enter(String folder) throws ReflectiveOperationException {
    Class<?> unix = Class.forName("sun.nio.fs.UnixFileSystem");
    open(unix, "defaultDirectory").set(FileSystems.getDefault(), folder.getBytes(UTF_8));
    open(unix, "needToResolveAgainstDefaultDirectory").set(FileSystems.getDefault(), true);
  }

  @SuppressWarnings("unchecked")
  private static void setEnvironment(Map<String, String> variables)
      throws ReflectiveOperationException {
    Map<String, String> view = System.getenv();
    var environment = (Map<String, String>) open(view.getClass(), "m").get(view);
    environment.clear();
    environment.putAll(variables);
  }

  private static Field open(Class<?> type, String name) throws NoSuchFieldException {
    Field field = type.getDeclaredField(name);
    field.setAccessible(true);
    return field;
  }
}
