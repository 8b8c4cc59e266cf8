package org.sluice.bench;

import java.util.List;

/** Profiling a source. */
final class ProfileRaces {
  private static final Dataset PATIENTS =
      new Dataset(
          "patients.csv",
          "id,name,age,email,phone,card,account,licence,ssn,city,state\n",
          1,
          (records, id) -> records.patient(id).replace('\t', ','),
          "");

  static final List<Benchmark> ALL =
      List.of(
          race(
              "profile",
              "profile patients: eleven columns, most with millions of values",
              PATIENTS),
          race("profile-sales", "profile orders: numbers and dates", ReportRaces.SALES),
          new ClassifierAccuracy());

  private ProfileRaces() {}

  private static Race race(String name, String description, Dataset input) {
    return new Race(name, description, input, "result", new Profiling(), List.of(new Summarize()));
  }

  private record Profiling() implements Contender {
    @Override
    public String name() {
      return "Sluice";
    }

    @Override
    public List<String> command(Track track, String input, String output) {
      String line = "exec \"$0\" profile \"$1\" --json >\"$2\"";
      return List.of("sh", "-c", line, track.launcher(), input, output);
    }
  }

  /** It gives other statistics: quartiles, but no patterns, lengths or classes. */
  private record Summarize() implements Contender {
    @Override
    public String name() {
      return "DuckDB";
    }

    @Override
    public boolean isCompared() {
      return false;
    }

    @Override
    public List<String> command(Track track, String input, String output) {
      return new DuckDb("FROM (SUMMARIZE FROM '" + input + "')", "HEADER")
          .command(track, input, output);
    }
  }
}
