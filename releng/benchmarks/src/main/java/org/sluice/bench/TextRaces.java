package org.sluice.bench;

import static org.sluice.bench.Dataset.ONE_LINE;
import static org.sluice.bench.Dataset.ORDERS;
import static org.sluice.bench.Dataset.PATIENTS;

import java.util.List;

/** Sorting and masking files of text. */
final class TextRaces {
  static final String JOBS = "releng/benchmarks/jobs/";
  static final String PATIENTS_JOB = "examples/patients/PatientInfoProtect.scl";
  static final String PATIENTS_RESULT = "PatientInfoProtected.tsv";
  static final String RESULT = "result";

  // The queries state their formats and types, so DuckDB spends no time on detecting them.
  private static final String MASKED_PATIENTS =
      """
      SELECT id, name, phone, '************' || card1[13:], '************' || card2[13:], city, state
      FROM read_csv('patients.tsv', auto_detect = false, header = false, delim = '\t', quote = '',
        escape = '', columns = {id: 'TEXT', name: 'TEXT', age: 'TEXT', email: 'TEXT', phone: 'TEXT',
          card1: 'TEXT', card2: 'TEXT', license: 'TEXT', ssn: 'TEXT', city: 'TEXT', state: 'TEXT'})
      """;
  private static final String SORTED_PATIENTS = MASKED_PATIENTS + "ORDER BY id";
  private static final String SORTED_LINES =
      """
      SELECT line
      FROM read_csv('patients.tsv', auto_detect = false, header = false, delim = '|', quote = '',
        escape = '', columns = {line: 'TEXT'})
      ORDER BY line
      """;
  private static final String SORTED_ORDERS =
      """
      SELECT *
      FROM read_csv('orders.csv', auto_detect = false, header = true, quote = '"', escape = '"',
        columns = {id: 'INTEGER', customer: 'TEXT', amount: 'DECIMAL(9,2)', city: 'TEXT', note: 'TEXT'})
      ORDER BY customer, amount DESC, id
      """;
  static final String AS_TABS = "HEADER false, DELIMITER '\t', QUOTE '', ESCAPE ''";
  static final String AS_LINES = "HEADER false, DELIMITER '|', QUOTE '', ESCAPE ''";
  static final String AS_CSV = "HEADER true";

  static final List<Benchmark> ALL =
      List.of(
          new Race(
              "patients",
              "sort by id, drop four columns, mask two",
              PATIENTS,
              PATIENTS_RESULT,
              new Contender.Sluice(PATIENTS_JOB),
              List.of(new Contender.DuckDb(SORTED_PATIENTS, AS_TABS))),
          new Race(
              "patients-128m",
              "the same within 128 MiB",
              PATIENTS,
              PATIENTS_RESULT,
              new Contender.Sluice(PATIENTS_JOB, List.of("--memory", "128m")),
              List.of(new Contender.DuckDb(SORTED_PATIENTS, AS_TABS, "128MiB"))),
          new Race(
              "lines",
              "sort whole lines",
              PATIENTS,
              RESULT,
              new Contender.Sluice(JOBS + "lines.scl"),
              List.of(new Contender.GnuSort("50%"), new Contender.DuckDb(SORTED_LINES, AS_LINES))),
          new Race(
              "lines-128m",
              "the same within 128 MiB",
              PATIENTS,
              RESULT,
              new Contender.Sluice(JOBS + "lines.scl", List.of("--memory", "128m")),
              List.of(
                  new Contender.GnuSort("128M"),
                  new Contender.DuckDb(SORTED_LINES, AS_LINES, "128MiB"))),
          new Race(
              "csv",
              "sort a quoted CSV by text, a decimal descending and an integer",
              ORDERS,
              RESULT,
              new Contender.Sluice(JOBS + "csv.scl"),
              List.of(new Contender.DuckDb(SORTED_ORDERS, AS_CSV))),
          new Race(
              "mask",
              "drop four columns and mask two, with no sort",
              PATIENTS,
              RESULT,
              new Contender.Sluice(JOBS + "mask.scl"),
              List.of(new Contender.DuckDb(MASKED_PATIENTS, AS_TABS))),
          new Race(
              "start-up",
              "a one-line job on a one-line file",
              ONE_LINE,
              RESULT,
              new Contender.Sluice(JOBS + "start-up.scl"),
              List.of()));

  private TextRaces() {}
}
