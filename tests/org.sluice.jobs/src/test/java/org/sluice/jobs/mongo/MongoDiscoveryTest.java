package org.sluice.jobs.mongo;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sluice.design.discover.DataSource;
import org.sluice.design.discover.Discovery;
import org.sluice.design.discover.Hints;
import org.sluice.design.discover.SourceLayout;
import org.sluice.engine.resource.Surroundings;
import org.sluice.servers.Server;
import org.sluice.stores.StoreCatalog;

class MongoDiscoveryTest {
  @Test
  void aCopyThroughADiscoveredLayoutEqualsItsCollection(@TempDir Path folder) {
    try (var mongo = new MongoJobs(Server.MONGODB, folder)) {
      mongo.insert(
          "c",
          """
          {_id: 1, zip: '12345', on: '2021-03-09', term: {start: 1789}, at: ISODate('2021-03-09T14:05:09Z'), pets: ['cat'], pay: 2},
          {_id: 2, zip: '00420', on: '2021-03-10', term: {start: 1797}, at: ISODate('2021-03-10T00:00:00Z'), pets: ['dog'], pay: 1.5}
          """);
      DataSource source =
          DataSource.of("c;" + mongo.url(), Surroundings.of(folder, new StoreCatalog()));
      SourceLayout layout = Discovery.of(source, Hints.NONE).layout();
      mongo
          .jobs
          .file("c.ddf", layout.text())
          .run("/INFILE=\"c;DSN=db;\" /SPEC=c.ddf /REPORT /OUTFILE=\"d;DSN=db;\" /SPEC=c.ddf");

      assertThat(layout.fields())
          .extracting(field -> field.name() + " " + field.type().dataType())
          .containsExactly(
              "_ID WHOLE_NUMBER",
              "ZIP UTF8",
              "ON UTF8",
              "START WHOLE_NUMBER",
              "AT ISO_TIMESTAMP",
              "PETS_0 UTF8",
              "PAY NUMERIC");
      assertThat(mongo.contentOf("d")).isEqualTo(mongo.contentOf("c"));
    }
  }
}
