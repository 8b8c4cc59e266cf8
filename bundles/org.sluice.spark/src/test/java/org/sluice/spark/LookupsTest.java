package org.sluice.spark;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Keys, seeds, sets and connections, which only the driver's surroundings know. */
class LookupsTest {
  private static final String SALES = "/INFILE=in.txt\n" + Sales.FIELDS + "/SORT /KEY=city\n";

  @TempDir Path folder;
  private Twins twins;

  @BeforeEach
  void start() throws IOException {
    twins = new Twins(folder).file("in.txt", new Sales(1, 200).lines());
  }

  @Test
  void protectsWithTheDriversKeys() throws IOException {
    twins.file("names", "Ada\nBo\nCy\n").file("other.key", "hex:" + "cd".repeat(32));
    twins.each(
        site -> site.variables.putAll(Map.of("SLUICE_KEY", "hex:" + "ab".repeat(32), "S", "x")));

    Site.Outcome outcome =
        twins.succeedAlike(
            "/SEED=\"env:S\"\n"
                + SALES
                + """
                /OUTFILE=out /PROCESS=CSV
                  /FIELD=(a=enc_fp_aes256_alphanum(note))
                  /FIELD=(b=hash_sha2(note, "file:other.key"))
                  /FIELD=(c=pseudonym(note, "names"))
                  /FIELD=(d=numeric_variance(qty, "FIXED", 5))
                """,
            900);

    assertThat(outcome.said()).filteredOn(line -> line.startsWith("key fingerprint")).hasSize(2);
  }

  @Test
  void looksUpInATable() throws IOException, SQLException {
    String url = "jdbc:sqlite:" + folder.resolve("lands.db");
    try (var database = DriverManager.getConnection(url);
        var statement = database.createStatement()) {
      statement.execute("create table lands (city text primary key, land text)");
      statement.execute("insert into lands values ('Oslo', 'Norway'), ('Lima', 'Peru')");
    }
    twins.each(site -> site.variables.put("SLUICE_DSN_GEO", url));

    Site.Outcome outcome =
        twins.succeedAlike(
            SALES
                + "/OUTFILE=out /FIELD=(land, SET=\"lands;DSN=geo;\" [city] LOOKUP=\"city,land\")",
            900);

    assertThat(outcome.files().get("out")).contains("Norway", "Peru");
  }

  @Test
  void drawsAfreshInEachPieceWithoutASeed() throws IOException {
    Site site = new Site(folder.resolve("alone")).file("in.txt", "500\n".repeat(300));
    site.variables.put("HOME", folder.toString());

    Site.Outcome outcome =
        site.runOn(
            LocalSpark.withPiecesOf(300),
            "/INFILE=in.txt /FIELD=(n) /REPORT /OUTFILE=stdout /FIELD=(id=uuid_gen())");

    assertThat(outcome.files().get("stdout").lines().distinct()).hasSize(300);
  }

  @Test
  void spillsWhatATaskCannotHold() throws IOException {
    twins.file("in.txt", new Sales(2, 150_000).lines()).each(site -> site.memory(1 << 20));

    twins.succeedAlike(SALES + "/OUTFILE=out", 2 << 20);
  }
}
