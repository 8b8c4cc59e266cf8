package org.sluice.servers;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** PostgreSQL, which refuses to run as root. */
final class PostgresRecipe implements Recipe {
  private static final Path VERSIONS = Path.of("/usr/lib/postgresql");
  private static final String ACCOUNT = "postgres";

  @Override
  public List<List<String>> setUp(Path folder) throws IOException {
    Files.writeString(folder.resolve("password"), Database.PASSWORD);
    List<String> initdb =
        Recipe.command(
            program("initdb"),
            "-D data --pwfile=password --auth=scram-sha-256 --no-sync --no-locale -E UTF8 -U "
                + Database.USER);
    return ROOT ? List.of(List.of("chown", "-R", ACCOUNT, "."), initdb) : List.of(initdb);
  }

  @Override
  public List<String> serve(Path folder, int port) throws IOException {
    return Recipe.command(
        program("postgres"),
        "-D data -c unix_socket_directories= -c fsync=off -h " + Database.HOST + " -p " + port);
  }

  @Override
  public String firstDatabase() {
    return "postgres";
  }

  @Override
  public List<String> kill(long process) {
    return List.of("sh", "-c", "kill -QUIT " + process);
  }

  private static List<String> program(String name) throws IOException {
    try (Stream<Path> versions =
        Files.isDirectory(VERSIONS) ? Files.list(VERSIONS) : Stream.empty()) {
      String path =
          Recipe.program(
              name, versions.sorted(Comparator.reverseOrder()).map(each -> each.resolve("bin")));
      return ROOT
          ? List.of("setpriv", "--reuid", ACCOUNT, "--regid", ACCOUNT, "--clear-groups", path)
          : List.of(path);
    }
  }
}
