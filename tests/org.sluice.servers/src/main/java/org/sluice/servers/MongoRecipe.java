package org.sluice.servers;

import com.mongodb.client.MongoClient;
import com.mongodb.client.MongoClients;
import com.mongodb.client.MongoDatabase;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.bson.Document;

/** MongoDB. On Arm, its build for x86-64 runs in an emulator. */
record MongoRecipe(String options) implements Recipe {
  @Override
  public List<List<String>> setUp(Path folder) throws IOException {
    Files.createDirectory(folder.resolve("data"));
    return List.of();
  }

  @Override
  public List<String> serve(Path folder, int port) throws IOException {
    Path installed = Path.of(System.getProperty("user.home"), ".cache", "sluice", "mongodb", "bin");
    String mongod = Recipe.program("mongod", Stream.of(installed));
    boolean emulated =
        Path.of(mongod).startsWith(installed) && System.getProperty("os.arch").equals("aarch64");
    return Recipe.command(
        emulated
            ? List.of("qemu-x86_64", "-cpu", "max", "-L", "/usr/x86_64-linux-gnu", mongod)
            : List.of(mongod),
        "--dbpath data --nounixsocket --wiredTigerCacheSizeGB 1 --bind_ip "
            + Database.HOST
            + " --port "
            + port
            + options);
  }

  @Override
  public String firstDatabase() {
    return "admin";
  }

  /** A database comes into being with its first collection, so this only sees that it could. */
  @Override
  public void create(Database first, String name) {
    try (MongoClient client =
        MongoClients.create(first.url() + "?directConnection=true&heartbeatFrequencyMS=500")) {
      MongoDatabase admin = client.getDatabase(first.name());
      Document state = admin.runCommand(new Document("hello", 1));
      if (state.containsKey("isreplicaset")) {
        var member = new Document("_id", 0).append("host", Database.HOST + ":" + first.port());
        admin.runCommand(
            new Document(
                "replSetInitiate",
                new Document("_id", "sluice").append("members", List.of(member))));
      }
      if (!state.getBoolean("isWritablePrimary")) {
        throw new IllegalStateException("the server takes no writes yet");
      }
    }
  }
}
