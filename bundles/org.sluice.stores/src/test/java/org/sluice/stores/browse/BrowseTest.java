package org.sluice.stores.browse;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sluice.engine.plan.Address;
import org.sluice.engine.store.DatabaseNames.Name;
import org.sluice.stores.connection.Connections;
import org.sluice.stores.connection.ConnectionsFile;
import org.sluice.stores.connection.Profile;

class BrowseTest {
  private static final Address.Login SHOP = Address.Login.of("Shop");

  @TempDir Path folder;

  @Test
  void namesComeFromTheDatabase() throws SQLException {
    createShop();
    var names = new KnownNames(this::connections, Duration.ofMinutes(1));

    assertThat(names.connections(folder)).containsExactly(new Name("Shop", "jdbc:sqlite:shop.db"));
    assertThat(names.tables(folder, SHOP)).extracting(Name::text).containsExactly("orders");
    assertThat(names.columns(folder, new Address.Table("ORDERS", SHOP)))
        .extracting(Name::text)
        .containsExactly("id", "item name");
    assertThat(names.tables(folder, Address.Login.of("Unknown"))).isEmpty();
  }

  @Test
  void aSlowAnswerIsNotWaitedForButServesALaterCall() throws SQLException {
    createShop();
    var released = new CompletableFuture<Void>();
    var asked = new AtomicInteger();
    var names =
        new KnownNames(
            at -> {
              asked.incrementAndGet();
              released.join();
              return connections(at);
            },
            Duration.ofMillis(10));

    assertThat(names.tables(folder, SHOP)).isEmpty();
    released.complete(null);
    Stream<List<Name>> answers = Stream.generate(() -> names.tables(folder, SHOP)).limit(6000);
    assertThat(answers.flatMap(List::stream).findFirst()).hasValue(new Name("orders", ""));
    assertThat(asked).hasValue(1);
  }

  private Connections connections(Path at) {
    return new Connections(at, Map.of("XDG_CONFIG_HOME", folder.toString())::get);
  }

  private void createShop() throws SQLException {
    ConnectionsFile.in(folder).save(Profile.of("Shop", "jdbc:sqlite:shop.db"));
    execute("CREATE TABLE orders (id INTEGER PRIMARY KEY, \"item name\" TEXT)");
  }

  private void execute(String sql) throws SQLException {
    try (Connection connection =
            DriverManager.getConnection("jdbc:sqlite:" + folder.resolve("shop.db"));
        Statement statement = connection.createStatement()) {
      statement.execute(sql);
    }
  }
}
