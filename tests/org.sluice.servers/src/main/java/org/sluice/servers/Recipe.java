package org.sluice.servers;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** How one product's server is set up and run. */
interface Recipe {
  boolean ROOT = "root".equals(System.getProperty("user.name"));

  /** The commands that make an empty folder ready to be served. */
  List<List<String>> setUp(Path folder) throws IOException;

  /** The command whose process is the server. */
  List<String> serve(Path folder, int port) throws IOException;

  /** The database that a new server has. */
  String firstDatabase();

  /** Makes a database, through the first one. It throws while the server is not ready. */
  default void create(Database first, String name) {
    first.execute("CREATE DATABASE " + name);
  }

  /** The command that ends the server at once, leaving nothing behind outside its folder. */
  default List<String> kill(long process) {
    return List.of("sh", "-c", "kill -KILL " + process);
  }

  /** A program in one of some folders, or else on the {@code PATH}. */
  static String program(String name, Stream<Path> folders) throws IOException {
    Stream<Path> path =
        Stream.of(System.getenv("PATH").split(java.io.File.pathSeparator)).map(Path::of);
    return Stream.concat(folders, path)
        .map(folder -> folder.resolve(name))
        .filter(Files::isExecutable)
        .findFirst()
        .orElseThrow(
            () -> new IOException(name + " is not installed; releng/install-servers installs it"))
        .toString();
  }

  /** A command from its first words and options that hold no blanks. */
  static List<String> command(List<String> start, String options) {
    return Stream.concat(start.stream(), Stream.of(options.strip().split("\\s+"))).toList();
  }
}
