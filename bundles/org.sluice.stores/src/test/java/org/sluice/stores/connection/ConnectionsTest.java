package org.sluice.stores.connection;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sluice.engine.plan.Address;
import org.sluice.engine.plan.StoreKind;

class ConnectionsTest {
  @TempDir Path folder;
  private final Map<String, String> variables = new HashMap<>();
  private Connections connections;

  @BeforeEach
  void startInASubfolder() throws IOException {
    variables.put("XDG_CONFIG_HOME", folder.resolve("config").toString());
    connections =
        new Connections(Files.createDirectories(folder.resolve("project/jobs")), variables::get);
  }

  @Test
  void asksTheVariableThenTheNearestFileThenTheUsers() {
    connections.userFile().save(Profile.of("My DB", "jdbc:user"));
    assertThat(resolve("my db").url()).isEqualTo("jdbc:user");

    ConnectionsFile.in(folder.resolve("project")).save(Profile.of("MY DB", "jdbc:project"));
    ConnectionsFile.in(folder.resolve("project/jobs")).save(Profile.of("other", "jdbc:other"));
    assertThat(resolve("my db").url()).isEqualTo("jdbc:project");
    assertThat(resolve("my db").folder()).isEqualTo(folder.resolve("project"));

    variables.put("SLUICE_DSN_MY_DB", "mongodb://host/db");
    assertThat(resolve("my db").kind()).isEqualTo(StoreKind.MONGODB);
  }

  @Test
  void namesTheConnectionsThatThereAre() {
    connections.userFile().save(Profile.of("sales", "jdbc:x"));

    assertThatThrownBy(() -> resolve("sale"))
        .hasMessage(
            "unknown connection sale; set SLUICE_DSN_SALE to its URL, or add it to connections.json, which has sales");
  }

  @Test
  void takesThePasswordFromTheScriptAVariableOrAFile() throws IOException {
    ConnectionsFile.in(folder)
        .save(new Profile("db", "jdbc:x", "me", "SECRET", "secret.txt", null, Map.of()));
    Files.writeString(folder.resolve("secret.txt"), " filed \r\n");
    assertThat(resolve("db").password()).isEqualTo(" filed ");

    variables.put("SECRET", "set");
    assertThat(resolve("db").password()).isEqualTo("set");

    Endpoint own = connections.resolve(new Address.Login("db", null, "you", "written"));
    assertThat(own.user() + " " + own.password() + " " + own)
        .isEqualTo("you written connection db");
  }

  @Test
  void refusesAPasswordVariableThatIsNotSet() {
    ConnectionsFile.in(folder)
        .save(new Profile("db", "jdbc:x", "me", "SECRET", null, null, Map.of()));

    assertThatThrownBy(() -> resolve("db")).hasMessageContaining("SECRET, which is not set");
  }

  @Test
  void keepsWhatItDoesNotKnowAndTheOrderWhenItRewrites() throws IOException {
    ConnectionsFile file =
        file(
            """
        {"version": 1, "a": {"url": "jdbc:a", "user": "u", "tags": [1.50, null, {"x": true}]},
         "b": {"url": "jdbc:b"}, "c": {"url": "jdbc:c"}}""");

    file.replace("A", Profile.of("z", "jdbc:z"));
    file.remove("B");

    assertThat(Files.readString(file.path()).replaceAll("\\s", ""))
        .isEqualTo(
            """
            {"version":1,"z":{"url":"jdbc:z","tags":[1.50,null,{"x":true}]},"c":{"url":"jdbc:c"}}""");
    assertThatThrownBy(() -> file.replace("z", Profile.of("C", "jdbc:z")))
        .hasMessageContaining("already");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      {"version": 2}                                     | 1:13: this Sluice reads only version 1
      {"a": {"url": 7}}                                  | 1:15: "url" must be a string
      {"a": {"uri": "jdbc:a"}}                           | 1:7: connection a has no "url"
      {"a": {"url": "jdbc:a", "password": "Canary7Q"}}   | 1:37: a password is not kept here
      {"a": {"url": Canary7Q}}                           | this is not valid JSON
      {"a": {"url": "jdbc:a"}, "A": {"url": "jdbc:b"}}   | 1:31: there is already a connection named A
      []                                                 | 1:1: expected an object
      """)
  void placesAMistake(String text, String message) throws IOException {
    assertThatThrownBy(file(text)::profiles)
        .hasMessageContaining("connections.json:1:")
        .hasMessageContaining(message)
        .hasMessageNotContaining("Canary7Q");
  }

  @Test
  void namesALimitThatValidJsonIsPast() throws IOException {
    assertThatThrownBy(file("[".repeat(1001) + "]".repeat(1001))::profiles)
        .hasMessageContaining("nesting depth")
        .hasMessageEndingWith("(1000)");
  }

  private Endpoint resolve(String name) {
    return connections.resolve(Address.Login.of(name));
  }

  private ConnectionsFile file(String text) throws IOException {
    return new ConnectionsFile(Files.writeString(folder.resolve(ConnectionsFile.NAME), text));
  }
}
