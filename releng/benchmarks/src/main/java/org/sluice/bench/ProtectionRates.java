package org.sluice.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;

/** Times each protection function in a job of its own, from the process's start to its end. */
final class ProtectionRates implements Benchmark {
  private static final Dataset PEOPLE =
      new Dataset(
          "people.tsv", "", ProtectionRaces.ROWS_PER_VALUE, (records, _) -> records.person(), "");

  /** A call on {@code previous} reads what the call before it wrote. */
  private static final List<String> CALLS =
      List.of(
          "name",
          "replace_chars(card, '*', 1, 12)",
          "mask(name, '*', 'KEEP_LAST', 3, 'KEEP_FORMAT')",
          "mask_email(email, '*', 'KEEP_FIRST', 2)",
          "generalize(age, '[0,17]=minor', '[18,64]=adult', 'senior')",
          "blur_age(age, 0, 120, 5)",
          "blur_int(zip, 0, 99999, 500)",
          "numeric_variance(pay, 'PERCENT', 10)",
          "date_variance(born, 'MONTHS', 6)",
          "pattern_variance(name, '1:PRESERVE')",
          "enc_fp_aes256_alphanum(name)",
          "dec_fp_aes256_alphanum(previous)",
          "enc_fp_aes256_alphanum(zip)",
          "enc_fp_aes256_alphanum(email)",
          "enc_fp_aes256_ascii(name)",
          "dec_fp_aes256_ascii(previous)",
          "enc_fp_number(pay)",
          "dec_fp_number(previous)",
          "enc_fp_card(card)",
          "dec_fp_card(previous)",
          "enc_aes128(name)",
          "dec_aes128(previous)",
          "enc_aes256(name)",
          "dec_aes256(previous)",
          "hash_md5(name)",
          "hash_sha1(name)",
          "hash_sha2(name)",
          "hash_sha2(name, 'env:SLUICE_KEY')",
          "pseudonym(name, 'name')",
          "pseudonym_unique(email, 'email')");

  @Override
  public String name() {
    return "protection";
  }

  @Override
  public String description() {
    return "each protection function on short values, half of the rows; the first line only copies";
  }

  @Override
  public void run(Track track) throws IOException, InterruptedException {
    PEOPLE.generate(track);
    Path result = track.folder().resolve(TextRaces.RESULT);
    Path previous = track.folder().resolve("previous");
    System.out.printf("  %-60s %8s %8s %16s%n", "", "seconds", "CPU s", "million a second");
    for (String call : CALLS) {
      List<Lap> laps = time(call, track);
      double seconds = Figures.median(laps, Lap::seconds);
      System.out.printf(
          "  %-60s %8.2f %8.2f %16.1f%n",
          call,
          seconds,
          Figures.median(laps, Lap::cpuSeconds),
          track.rows() / seconds / PEOPLE.divisor() / 1e6);
      Files.move(result, previous, StandardCopyOption.REPLACE_EXISTING);
    }
    Files.delete(previous);
  }

  private static List<Lap> time(String call, Track track) throws IOException, InterruptedException {
    boolean undoes = call.contains("previous");
    String script =
        """
      /INFILE=%s /FIELD_PREDICATE=(SEPARATOR="\\t", POSITION=1) %s
      /REPORT /OUTFILE=%s /FIELD=(result=%s, SEPARATOR="\\t")
      """
            .formatted(
                undoes ? "previous" : PEOPLE.file(),
                undoes ? "/FIELD=(previous)" : InventedRecords.PERSON_FIELDS,
                TextRaces.RESULT,
                call);
    Files.writeString(track.folder().resolve("rate.scl"), script);
    List<String> command =
        List.of(
            "env",
            "SLUICE_KEY=hex:" + ProtectionRaces.KEY_DIGITS,
            track.launcher(),
            "run",
            "rate.scl");
    var laps = new ArrayList<Lap>();
    for (int round = 0; round < track.rounds(); round++) {
      laps.add(Lap.of(command, track.folder()));
    }
    return laps;
  }
}
