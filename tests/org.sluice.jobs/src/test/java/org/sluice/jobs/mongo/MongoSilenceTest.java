package org.sluice.jobs.mongo;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.sluice.jobs.Jobs;
import org.sluice.servers.Server;

class MongoSilenceTest {
  private static final String IMPATIENT =
      "heartbeatFrequencyMS=500&connectTimeoutMS=2000&serverSelectionTimeoutMS=2000";

  @Test
  @Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
  void givesUpAServerThatStaysConnectedButSilent(@TempDir Path folder) throws IOException {
    String url = Server.MONGODB.newDatabase().url();
    int port = URI.create(url).getPort();
    try (var relay = new StallingRelay(port, "renameCollection")) {
      String relayed = url.replace(":" + port, ":" + relay.port());
      Jobs jobs =
          new Jobs(folder)
              .file("in.txt", "Ada")
              .variable("SLUICE_DSN_DB", relayed + (url.contains("?") ? "&" : "?") + IMPATIENT);

      assertThat(
              jobs.failure(
                  "/INFILE=in.txt /FIELD=(name, POS=1, SEP=\"|\") /REPORT /OUTFILE=\"new;DSN=db;\" /PROCESS=MONGODB"))
          .contains("connection db was lost", "wholly");
    }
  }
}
