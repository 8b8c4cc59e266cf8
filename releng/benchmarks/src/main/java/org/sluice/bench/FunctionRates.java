package org.sluice.bench;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.sluice.engine.failure.JobFailure;
import org.sluice.engine.plan.Job;
import org.sluice.engine.resource.Surroundings;
import org.sluice.engine.run.JobRun;
import org.sluice.engine.run.RunSettings;
import org.sluice.engine.store.Stores;
import org.sluice.lang.JobCompiler;
import org.sluice.lang.Mode;

/** Times every function, operator, conversion and aggregate, on one thread of this process. */
final class FunctionRates implements Benchmark {
  private static final int WARM_UP_ROUNDS = 20;
  private static final Dataset PEOPLE =
      new Dataset("some-people.tsv", "", 40, (records, _) -> records.person(), "");

  /** Adds to the people what only a function can make. */
  private static final String PREPARATION =
      """
      /INFILE=some-people.tsv /FIELD_PREDICATE=(SEPARATOR="\\t", POSITION=1) %s
      /REPORT /OUTFILE=values.tsv /FIELD_PREDICATE=(SEPARATOR="\\t", POSITION=1)
      /FIELD=(name) /FIELD=(pay) /FIELD=(age) /FIELD=(born) /FIELD=(rate=linear(0.01, 9.99, 2))
      /FIELD=(email) /FIELD=(card) /FIELD=(foreign=find_and_replace(name, "a", "ä"))
      /FIELD=(dotted=change_dt(born, "%%d.%%m.%%y")) /FIELD=(worded=change_dt(born, "%%d %%B %%Y"))
      /FIELD=(seen, SET={[2020-01-01 00:00:00,2025-12-31 23:59:59]}, ISO_TIMESTAMP)
      /FIELD=(hex=encode_hex(name)) /FIELD=(base64=encode_base64(name))
      /FIELD=(aes128=enc_aes128(name)) /FIELD=(aes256=enc_aes256(name))
      """
          .formatted(InventedRecords.PERSON_FIELDS);

  private static final String INPUT =
      """
      /INFILE=values.tsv /FIELD_PREDICATE=(SEPARATOR="\\t", POSITION=1)
      /FIELD=(name) /FIELD=(pay, NUMERIC) /FIELD=(age, WHOLE) /FIELD=(born, ISO_DATE)
      /FIELD=(rate, NUMERIC) /FIELD=(email) /FIELD=(card) /FIELD=(foreign) /FIELD=(dotted)
      /FIELD=(worded, FORMAT="%d %B %Y") /FIELD=(seen, ISO_TIMESTAMP)
      /FIELD=(hex) /FIELD=(base64) /FIELD=(aes128) /FIELD=(aes256)
      /REPORT /OUTFILE=stdout
      """;

  /** What follows the name of a derived field. */
  private static final List<String> VALUES =
      """
      pay + rate
      pay - rate
      pay * rate
      pay / age
      pay / age * rate
      round(pay / age, 2)
      pay * pay * pay * pay
      born + age
      seen - born
      pay GT rate
      name LT email
      born GE "1990-01-01"
      email CT "son"
      age GT 17 AND NOT name EQ "Al" OR pay LT 20000
      IF age LT 18 THEN "minor" ELSE IF age LT 65 THEN name ELSE "senior"
      SEQUENCER
      pay, WHOLE
      pay, CURRENCY, MILL
      pay, PRECISION=4, SIZE=14, FILL="0"
      card, NUMERIC
      born, AMERICAN_DATE
      born, FORMAT="%A, %e %B %Y"
      worded, ISO_DATE
      seen, AMERICAN_TIMESTAMP
      toupper(foreign)
      sub_string(foreign, 3, 6)
      instr(foreign, "l")
      enc_fp_aes256_alphanum(foreign)
      ispattern(email, "^[a-z.]+@[a-z]+[.](com|org)$")
      ispattern(email, "son|mar")
      regex_replace(format_strings("Ask %s, born %s, at %s", foreign, born, email), "\\S+@\\S+", "-")
      regex_replace(card, "\\d", "#")
      regex_replace(foreign, "[aeiouä]", "")"""
          .lines()
          .toList();

  /** Statements that define the field {@code result}. */
  private static final List<String> STATEMENTS =
      """
      /FIELD=(result, SET={[1.00,999.99]})
      /FIELD=(result, SET={[2020-01-01,2025-12-31]}, AMERICAN_DATE)
      /FIELD=(result, SET={S, M, L} SELECT=ALL)
      /FIELD=(result) /SUM result FROM pay
      /FIELD=(result) /COUNT result WHERE age GT 17
      /FIELD=(result) /MAXIMUM result FROM name
      /FIELD=(result) /MINIMUM result FROM born
      /FIELD=(result) /SUM result FROM (pay / age)
      /FIELD=(result) /SUM result FROM pay BREAK age
      /FIELD=(result) /AVERAGE result FROM pay BREAK age
      /FIELD=(result) /SUM result FROM pay RUNNING
      /FIELD=(result) /AVERAGE result FROM pay RUNNING 30
      /FIELD=(result) /MAXIMUM result FROM pay RUNNING 30"""
          .lines()
          .toList();

  @Override
  public String name() {
    return "functions";
  }

  @Override
  public String description() {
    return "every function, operator, conversion and aggregate, warm; the first line only copies";
  }

  @Override
  public void run(Track track) throws IOException {
    PEOPLE.generate(track);
    execute(compile(PREPARATION, track), track);
    Job copy = compile(INPUT + "/FIELD=(name)", track);
    for (int round = 0; round < WARM_UP_ROUNDS; round++) {
      execute(copy, track);
    }
    System.out.printf("  %-72s %12s%n", "", "ns a record");
    for (String value :
        Stream.of(Stream.of("name"), FunctionCalls.all(), VALUES.stream())
            .flatMap(values -> values)
            .toList()) {
      time(value, "/FIELD=(result=" + value + ")", track);
    }
    for (String statements : STATEMENTS) {
      time(statements.replace("/FIELD=(result) ", ""), statements, track);
    }
  }

  /** The best round counts, as the first ones wait for the compiler. */
  private static void time(String label, String statements, Track track) throws IOException {
    Job job = compile(INPUT + statements, track);
    double best = Double.MAX_VALUE;
    for (int round = 0; round <= track.rounds(); round++) {
      long start = System.nanoTime();
      execute(job, track);
      best = Math.min(best, Figures.secondsSince(start));
    }
    System.out.printf("  %-72.72s %12.0f%n", label, best * 1e9 * PEOPLE.divisor() / track.rows());
  }

  private static Job compile(String script, Track track) throws IOException {
    Path file = Files.writeString(track.folder().resolve("rate.scl"), script);
    var compilation = new JobCompiler(Mode.RUN).compile(file);
    return compilation.plan().orElseThrow(() -> new IOException(compilation.diagnostics() + ""));
  }

  private static void execute(Job job, Track track) throws IOException {
    Map<String, String> variables = Map.of("SLUICE_KEY", "hex:" + ProtectionRaces.KEY_DIGITS);
    var settings =
        new RunSettings(
            new Surroundings(track.folder(), variables::get, Stores.NONE),
            RunSettings.defaultMemory(),
            1,
            track.folder(),
            InputStream.nullInputStream(),
            OutputStream.nullOutputStream(),
            _ -> {});
    try {
      new JobRun(job, settings).execute();
    } catch (JobFailure failure) {
      throw new IOException(failure.getMessage(), failure);
    }
  }
}
