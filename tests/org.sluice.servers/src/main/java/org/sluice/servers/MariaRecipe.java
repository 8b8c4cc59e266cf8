package org.sluice.servers;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** MariaDB. */
final class MariaRecipe implements Recipe {
  @Override
  public List<List<String>> setUp(Path folder) throws IOException {
    Files.writeString(
        folder.resolve("start.sql"),
        "GRANT ALL ON *.* TO " + Database.USER + " IDENTIFIED BY '" + Database.PASSWORD + "';\n");
    return List.of(Recipe.command(program("mariadb-install-db", folder), "--skip-test-db"));
  }

  @Override
  public List<String> serve(Path folder, int port) throws IOException {
    List<String> start = program("mariadbd", folder);
    start.add("--init-file=" + folder.resolve("start.sql"));
    return Recipe.command(
        start,
        "--socket=socket --skip-name-resolve --character-set-server=utf8mb4 --max-session-mem-used=512M"
            + " --innodb-flush-log-at-trx-commit=2 --bind-address="
            + Database.HOST
            + " --port="
            + port);
  }

  @Override
  public String firstDatabase() {
    return "mysql";
  }

  private static List<String> program(String name, Path folder) throws IOException {
    String path = Recipe.program(name, Stream.of(Path.of("/usr/sbin")));
    var start =
        new ArrayList<>(List.of(path, "--no-defaults", "--datadir=" + folder.resolve("data")));
    if (ROOT) {
      start.add("--user=root");
    }
    return start;
  }
}
