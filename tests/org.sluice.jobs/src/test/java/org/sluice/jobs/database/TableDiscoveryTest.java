package org.sluice.jobs.database;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.sluice.design.discover.DataSource;
import org.sluice.design.discover.Discovery;
import org.sluice.design.discover.Hints;
import org.sluice.design.discover.SourceLayout;
import org.sluice.design.reconcile.Difference;
import org.sluice.design.reconcile.Reconciliation;
import org.sluice.design.reconcile.SavedScripts;
import org.sluice.engine.resource.Surroundings;
import org.sluice.servers.Database;
import org.sluice.servers.Server;
import org.sluice.stores.StoreCatalog;

class TableDiscoveryTest {
  @ParameterizedTest
  @EnumSource(names = {"POSTGRESQL", "MARIADB"})
  void aLayoutHasTheDeclaredTypesAndFollowsThem(Server server, @TempDir Path folder)
      throws IOException {
    Database database =
        server
            .newDatabase()
            .execute(
                "CREATE TABLE t (id bigint, name varchar(20), story text, pay decimal(8,2), born date, seen timestamp NULL, lunch time)",
                "INSERT INTO t VALUES (1, '12', 'x', 1.5, '1980-01-31', '2021-03-09 14:05:09', '12:30')");
    DataSource source =
        DataSource.of(
            "t;DSN=db;",
            new Surroundings(
                folder, Map.of("SLUICE_DSN_DB", database.url())::get, new StoreCatalog()));
    SourceLayout layout = Discovery.of(source, Hints.NONE).layout();
    Path file = Files.writeString(folder.resolve("t.ddf"), layout.text());
    database.execute(
        "ALTER TABLE t DROP lunch",
        "ALTER TABLE t "
            + (server == Server.MARIADB ? "MODIFY name" : "ALTER name TYPE")
            + " varchar(30)");

    assertThat(layout.fields())
        .extracting(field -> field.type().dataType() + " " + field.size())
        .containsExactly(
            "WHOLE_NUMBER null",
            "ASCII 20",
            "ASCII null",
            "NUMERIC 10",
            "ISO_DATE null",
            "ISO_TIMESTAMP null",
            "ISO_TIME null");
    assertThat(
            new Reconciliation(file, source, new SavedScripts(_ -> List.of()), false).differences())
        .extracting(Difference::line)
        .containsExactly("resized NAME (name): size 20 to 30", "removed LUNCH (lunch)");
  }
}
