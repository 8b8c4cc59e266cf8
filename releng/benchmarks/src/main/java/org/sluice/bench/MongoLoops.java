package org.sluice.bench;

import com.mongodb.ConnectionString;
import com.mongodb.client.MongoClient;
import com.mongodb.client.MongoClients;
import com.mongodb.client.MongoCollection;
import com.mongodb.client.model.Projections;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Gatherers;
import java.util.stream.Stream;
import org.bson.Document;

/** The least that a program of one's own would do to write or read the patients with the driver. */
final class MongoLoops {
  static final String URL_VARIABLE = "SLUICE_DSN_RACE";

  private static final int DOCUMENTS_PER_INSERT = 10_000;

  private MongoLoops() {}

  /** Inserts the lines of the file that is its first argument. */
  public static final class Write {
    private Write() {}

    public static void main(String[] files) throws IOException {
      onPatients(System.getenv(URL_VARIABLE), patients -> write(Path.of(files[0]), patients));
    }
  }

  /** Puts the documents into the CSV file that is its second argument. */
  public static final class Read {
    private Read() {}

    public static void main(String[] files) throws IOException {
      onPatients(System.getenv(URL_VARIABLE), patients -> read(patients, Path.of(files[1])));
    }
  }

  /** Something to do with the collection. */
  @FunctionalInterface
  interface Task {
    void run(MongoCollection<Document> patients) throws IOException;
  }

  static void onPatients(String url, Task task) throws IOException {
    try (MongoClient client = MongoClients.create(url)) {
      task.run(
          client.getDatabase(new ConnectionString(url).getDatabase()).getCollection("patients"));
    }
  }

  static void write(Path file, MongoCollection<Document> patients) throws IOException {
    try (Stream<String> lines = Files.lines(file)) {
      lines
          .map(line -> patient(line.split("\t", -1)))
          .gather(Gatherers.windowFixed(DOCUMENTS_PER_INSERT))
          .forEach(patients::insertMany);
    }
  }

  static void read(MongoCollection<Document> patients, Path file) throws IOException {
    try (var out = Files.newBufferedWriter(file)) {
      out.write("id,name,age,email,phone,card,license,ssn,city,state\n");
      for (Document patient : patients.find().projection(Projections.excludeId())) {
        Document contact = patient.get("contact", Document.class);
        out.write(
            String.join(
                ",",
                patient.getString("id"),
                patient.getString("name"),
                patient.getInteger("age").toString(),
                contact.getString("email"),
                contact.getString("phone"),
                patient.getString("card"),
                patient.getString("license"),
                patient.getString("ssn"),
                patient.getString("city"),
                patient.getString("state")));
        out.write('\n');
      }
    }
  }

  private static Document patient(String[] values) {
    return new Document("id", values[0])
        .append("name", values[1])
        .append("age", Integer.parseInt(values[2]))
        .append("contact", new Document("email", values[3]).append("phone", values[4]))
        .append("card", values[5])
        .append("license", values[7])
        .append("ssn", values[8])
        .append("city", values[9])
        .append("state", values[10]);
  }
}
