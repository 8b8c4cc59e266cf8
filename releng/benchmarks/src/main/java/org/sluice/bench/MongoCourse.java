package org.sluice.bench;

import com.mongodb.client.MongoCollection;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.sluice.servers.Server;

/**
 * A server for the patients.
 *
 * @param loaded whether they are there to be read, or else each lap writes them
 */
record MongoCourse(boolean loaded) implements Course {
  private static final Dataset PEOPLE =
      new Dataset("documents.tsv", "", 4, InventedRecords::patient, "");

  @Override
  public Open open(Track track) throws IOException {
    Path people = PEOPLE.generate(track);
    String url = Server.MONGODB.newDatabase().url();
    if (loaded) {
      MongoLoops.onPatients(url, patients -> MongoLoops.write(people, patients));
    }
    return new Open() {
      @Override
      public String input() {
        return loaded ? "" : PEOPLE.file();
      }

      @Override
      public Map<String, String> environment() {
        return Map.of(MongoLoops.URL_VARIABLE, url);
      }

      @Override
      public void reset() throws IOException {
        if (!loaded) {
          close();
        }
      }

      @Override
      public void collect(Path result) throws IOException {
        if (!loaded) {
          MongoLoops.onPatients(url, patients -> MongoLoops.read(patients, result));
        }
      }

      @Override
      public void close() throws IOException {
        MongoLoops.onPatients(url, MongoCollection::drop);
      }
    };
  }
}
