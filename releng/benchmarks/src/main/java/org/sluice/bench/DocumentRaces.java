package org.sluice.bench;

import java.util.List;

/** Reading and writing JSON and MongoDB, with a quarter of the track's rows. */
final class DocumentRaces {
  private static final List<String> MEMORY = List.of("--memory", "256m");
  private static final Dataset LINES =
      new Dataset("patients.jsonl", "", 4, DocumentRaces::patient, "");

  private static final String FLAT_PATIENTS =
      """
      SELECT id, name, age, contact.email AS email, contact.phone AS phone, cards[1] AS card, license, ssn, city, state
      FROM read_json('patients.jsonl', format = 'newline_delimited', columns = {id: 'TEXT', name: 'TEXT',
        age: 'INTEGER', contact: 'STRUCT(email TEXT, phone TEXT)', cards: 'TEXT[]', license: 'TEXT',
        ssn: 'TEXT', city: 'TEXT', state: 'TEXT'})
      """;

  static final List<Benchmark> ALL =
      List.of(
          new Race(
              "json",
              "nested JSON Lines to CSV within 256 MiB, a quarter of the rows",
              LINES,
              TextRaces.RESULT,
              new Contender.Sluice(TextRaces.JOBS + "json.scl", MEMORY),
              List.of(new Contender.DuckDb(FLAT_PATIENTS, TextRaces.AS_CSV, "256MiB"))),
          new Race(
              "mongodb-write",
              "lines into a new collection within 256 MiB, a quarter of the rows",
              new MongoCourse(false),
              TextRaces.RESULT,
              new Contender.Sluice(TextRaces.JOBS + "mongodb-write.scl", MEMORY),
              List.of(new Contender.Program("bare loop", MongoLoops.Write.class, true))),
          new Race(
              "mongodb-read",
              "that collection to CSV within 256 MiB",
              new MongoCourse(true),
              TextRaces.RESULT,
              new Contender.Sluice(TextRaces.JOBS + "mongodb-read.scl", MEMORY),
              List.of(new Contender.Program("bare loop", MongoLoops.Read.class, true))));

  private DocumentRaces() {}

  private static String patient(InventedRecords records, int id) {
    return """
      {"id":"%s","name":"%s","age":%s,"contact":{"email":"%s","phone":"%s"},"cards":["%s","%s"],\
      "license":"%s","ssn":"%s","city":"%s","state":"%s"}
      """
        .formatted((Object[]) records.patient(id).strip().split("\t", -1));
  }
}
