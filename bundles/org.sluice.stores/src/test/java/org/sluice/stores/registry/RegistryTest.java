package org.sluice.stores.registry;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.sluice.engine.plan.Address;
import org.sluice.stores.connection.Connections;
import org.sluice.stores.connection.ConnectionsFile;
import org.sluice.stores.connection.Profile;
import org.sluice.stores.registry.Draft.Keeping;

class RegistryTest {
  private static final String URL = "jdbc:postgresql://127.0.0.1/shop";

  private final MemoryVault vault = new MemoryVault();
  @TempDir Path config;
  @TempDir Path project;
  private Registry registry;

  @BeforeEach
  void open() {
    registry =
        new Registry(
            Map.of("XDG_CONFIG_HOME", config.toString(), "OUTSIDE", "set outside")::get, vault);
  }

  @Test
  void aJobGetsThePasswordThatTheFileOnlyNames() throws IOException {
    registry.save(draft("My Shop", Keeping.VAULT, "Canary7Q"), null);

    assertThat(Files.readString(registry.file().path()))
        .contains("SLUICE_PASSWORD_MY_SHOP")
        .doesNotContain("Canary7Q");
    assertThat(passwordOf("my shop")).isEqualTo("Canary7Q");
  }

  @Test
  void aPasswordMovesFromPlaceToPlaceAndLeavesNoCopy() throws IOException {
    Path file = config.resolve("sluice/passwords/shop");
    registry.save(draft("Shop", Keeping.VAULT, "Canary7Q"), null);

    registry.save(draft("Shop", Keeping.FILE, ""), saved("Shop"));
    assertThat(passwordOf("Shop")).isEqualTo("Canary7Q");
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
        .isEqualTo("rw-------");
    assertThat(vault.passwords).isEmpty();

    registry.save(draft("Shop", Keeping.VARIABLE, ""), saved("Shop"));
    assertThat(passwordOf("Shop")).isEqualTo("set outside");
    assertThat(file).doesNotExist();
  }

  @Test
  void renamingKeepsThePasswordAndRemovingForgetsIt() {
    registry.save(draft("Shop", Keeping.VAULT, "Canary7Q"), null);
    registry.save(draft("Store", Keeping.VAULT, ""), saved("Shop"));
    assertThat(passwordOf("Store")).isEqualTo("Canary7Q");

    registry.remove(saved("Store"));
    assertThat(registry.file().profiles()).isEmpty();
    assertThat(vault.passwords).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"VAULT", "FILE"})
  void likeNamesDoNotShareAPassword(Keeping keeping) {
    registry.save(draft("a b", keeping, "first"), null);
    registry.save(draft("a-b", keeping, "second"), null);
    registry.save(draft("a b", keeping, "third"), saved("a b"));

    assertThat(List.of(passwordOf("a b"), passwordOf("a-b"))).containsExactly("third", "second");
  }

  @Test
  void aPasswordFileOfTheUsersOwnIsNeverDeleted() throws IOException {
    Path own = Files.writeString(config.resolve("own"), "Canary7Q");
    registry.file().save(new Profile("Shop", URL, null, null, own.toString(), null, Map.of()));

    registry.remove(saved("Shop"));
    assertThat(own).exists();
  }

  @Test
  void aProjectCannotBorrowAPasswordForItsOwnServer() {
    registry.save(draft("Shop", Keeping.VAULT, "Canary7Q"), null);
    ConnectionsFile.in(project)
        .save(new Profile("Other", URL + "2", null, "SLUICE_PASSWORD_SHOP", null, null, Map.of()));

    assertThatThrownBy(() -> passwordOf("Other")).hasMessageContaining("is not set");
  }

  @Test
  void aTestUsesTheTypedPasswordElseTheSavedOneAndSavesNothing() {
    registry.save(draft("Shop", Keeping.VAULT, "saved"), null);

    assertThat(registry.endpoint(draft("Shop", Keeping.VAULT, "typed"), saved("Shop")).password())
        .isEqualTo("typed");
    assertThat(registry.endpoint(draft("Shop", Keeping.FILE, ""), saved("Shop")).password())
        .isEqualTo("saved");
    assertThat(registry.endpoint(draft("Shop", Keeping.NO_PASSWORD, ""), saved("Shop")).password())
        .isNull();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          ''    | jdbc:sqlite:a.db                 | Give the connection a name
          a;b   | jdbc:sqlite:a.db                 | out of the name
          TAKEN | jdbc:sqlite:a.db                 | already a connection
          a     | postgres://h/db                  | starts with jdbc:
          a     | mongodb://me:secret@127.0.0.1/db | password out of the URL
          """)
  void aDraftSaysWhatIsWrongWithIt(String name, String url, String problem) {
    assertThat(
            new Draft(name, url, "", Keeping.VAULT, "", "", "")
                .problem(List.of("taken"))
                .orElseThrow())
        .contains(problem);
  }

  @Test
  void importsWhatItCanFromAnExport() throws IOException {
    registry.save(draft("Taken", Keeping.NO_PASSWORD, ""), null);
    Path export =
        Files.writeString(
            project.resolve("profiles.xml"),
            """
            <DataTools.ServerProfiles version="1.0">
              <profile name="New MySQL"><baseproperties>
                <property name="DB.URL" value="jdbc:mysql://127.0.0.1/shop"/>
                <property name="DB.username" value="ada"/>
                <property name="DB.password" value="a&amp;b"/>
                <property name="jarList" value="/elsewhere/mysql.jar"/>
              </baseproperties></profile>
              <profile name="Ledger" keys="DB.URL DB.username jarList" prop_DB.URL="jdbc:oracle:thin:@127.0.0.1:1521:x"
                  prop_DB.username="bo" prop_jarList="C:\\ojdbc.jar;C:\\more.jar"/>
              <profile name="taken"><baseproperties><property name="odaURL" value="jdbc:sqlite:a.db"/></baseproperties></profile>
              <profile name="Files"><baseproperties><property name="HOME" value="/data"/></baseproperties></profile>
            </DataTools.ServerProfiles>
            """
                .replace("DB.", "org.eclipse.datatools.connectivity.db."));

    assertThat(DtpImport.into(registry, export))
        .containsExactly(
            "New MySQL was imported.",
            "Ledger was imported. Edit it to give its password. Edit it to choose its driver jar.",
            "taken was left out. There is already a connection named taken.",
            "Files was left out. It is not a database.");
    assertThat(passwordOf("New MySQL")).isEqualTo("a&b");
    assertThat(saved("New MySQL").driver()).isNull();
    assertThat(saved("Ledger").driver()).isEqualTo("C:\\ojdbc.jar");
    assertThat(saved("Taken").url()).isEqualTo(URL);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"\u00ff\u0003\u00c3(", "<other/>", "<!DOCTYPE a><DataTools.ServerProfiles/>"})
  void refusesAnyOtherFile(String content) throws IOException {
    Path export = Files.writeString(project.resolve("profiles.xml"), content, ISO_8859_1);

    assertThatThrownBy(() -> DtpImport.into(registry, export))
        .hasMessageContaining("without encryption");
  }

  private static Draft draft(String name, Keeping keeping, String password) {
    return new Draft(name, URL, "ada", keeping, password, "OUTSIDE", "");
  }

  private Profile saved(String name) {
    return registry.file().find(name).orElseThrow();
  }

  private String passwordOf(String name) {
    return new Connections(project, registry.variables(project))
        .resolve(Address.Login.of(name))
        .password();
  }
}
