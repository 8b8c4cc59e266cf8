package org.sluice.jobs.protection;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.sluice.jobs.Jobs;

/** A job never stores a ciphertext in a way that could not be decrypted. */
class CiphertextGuardsTest {
  private static final String INPUT = "/INFILE=in /FIELD=(v, SEP='|')\n";

  private final Path folder;
  private final Jobs jobs;

  CiphertextGuardsTest(@TempDir Path folder) {
    this.folder = folder;
    this.jobs = new Calls(folder).jobs.file("in", "123456789\n");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "/OUTFILE=o /FIELD=(e=enc_fp_aes256_alphanum(v), SIZE=8)",
        "/OUTFILE=o /FIELD=(e=trim(enc_aes256(v)), SEP='|', SIZE=20)",
        "/OUTFILE=o /FIELD=(e=pseudonym_unique(v, 'name'), SIZE=16)",
        "/OUTFILE=o /FIELD=(e, SIZE=8, IF v EQ 'x' THEN 'none' ELSE enc_fp_aes256_ascii(v))",
        "/INREC /FIELD=(e=enc_fp_aes256_alphanum(v), SIZE=8) /OUTFILE=o /PROCESS=JSON /FIELD=(e)",
        "/INREC /FIELD=(e=enc_fp_aes256_alphanum(v)) /SORT /KEY=e /OUTFILE=o /FIELD=(e, SIZE=8)"
      })
  void aCiphertextThatWouldBeCutIsABadRecord(String rest) {
    assertThat(jobs.failure(INPUT + rest)).contains("in:1: field e", "worthless if cut");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "/OUTFILE=o /FIELD=(e=enc_fp_number(v), PRECISION=1)",
        "/OUTFILE=o /FIELD=(e=enc_fp_number(v), WHOLE)",
        "/INREC /FIELD=(e=enc_fp_number(v)) /OUTFILE=o /FIELD=(e, SIZE=8.1)"
      })
  void aCiphertextThatWouldBeRoundedIsABadRecord(String rest) {
    assertThat(jobs.file("in", "1.25\n").failure(INPUT + rest))
        .contains("in:1: field e", "worthless if rounded");
  }

  @Test
  void aCiphertextMayLoseAndGainFinalZeros() {
    jobs.file("in", "-120.500\n104729\n");

    assertThat(jobs.run(INPUT + "/REPORT /OUTFILE=stdout /FIELD=(e=enc_fp_number(v), PRECISION=1)"))
        .containsExactly("-445.7", "387104.0");
  }

  @Test
  void aDecryptedAmountMayBeCurrencyAgain() {
    jobs.file("in", "$1,234.50\n");

    assertThat(jobs.run(INPUT + "/OUTFILE=stdout /FIELD=(d=dec_aes256(enc_aes256(v)), CURRENCY)"))
        .containsExactly("$1,234.50");
  }

  @Test
  void aHashMayBeCut() {
    assertThat(jobs.run(INPUT + "/OUTFILE=stdout /FIELD=(h=hash_md5(v), SIZE=4)"))
        .containsExactly("25f9");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "/OUTFILE=o /FIELD=(e=enc_fp_aes256_alphanum(v), NUMERIC)",
        "/OUTFILE=o /FIELD=(e=trim(enc_fp_card(v)), PRECISION=0)",
        "/OUTFILE=o.xlsx /PROCESS=XLSX /FIELD=(e=enc_fp_aes256_ascii(v), WHOLE)",
        "/INREC /FIELD=(e=enc_fp_aes256_alphanum(v)) /OUTFILE=o /PROCESS=JSON /FIELD=(e, WHOLE)",
        "/INREC /FIELD=(e=enc_fp_aes256_alphanum(v), WHOLE) /OUTFILE=o /FIELD=(e)"
      })
  void aNumberFieldIsAnErrorThatNamesTheFunctionForIt(String rest) {
    assertThat(jobs.errors(INPUT + rest)).singleElement().asString().contains("use enc_fp_number");
  }

  @Test
  void whatIsComputedFromACiphertextMayBeANumber() {
    String fields =
        "/FIELD=(e=enc_fp_aes256_alphanum(v)) /FIELD=(n=length(e), WHOLE) /FIELD=(d=dec_fp_aes256_alphanum(e), WHOLE)";

    assertThat(jobs.errors(INPUT + "/OUTFILE=o " + fields)).isEmpty();
  }

  /** SQLite takes a column of a type that it does not know for one of numbers. */
  @ParameterizedTest
  @ValueSource(strings = {"INTEGER", "NUMERIC(9)", "REAL", "STRING"})
  void aNumberColumnThatExistsIsRefusedToo(String type) throws SQLException {
    String url = "jdbc:sqlite:" + folder.resolve("t.db");
    try (Connection sqlite = DriverManager.getConnection(url);
        Statement statement = sqlite.createStatement()) {
      statement.execute("CREATE TABLE t(e " + type + ")");
    }
    jobs.variable("SLUICE_DSN_DB", url);

    assertThat(
            jobs.failure(
                INPUT + "/OUTFILE='t;DSN=db;' /PROCESS=ODBC /FIELD=(e=enc_fp_aes256_alphanum(v))"))
        .contains("column e", "use enc_fp_number");
  }
}
