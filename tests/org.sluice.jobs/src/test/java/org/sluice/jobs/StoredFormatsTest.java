package org.sluice.jobs;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sluice.stores.connection.ConnectionsFile;
import org.sluice.stores.connection.Profile;

/**
 * Opens samples from {@code tests/stored}. If one of these fails, mend the code and never the
 * sample.
 */
class StoredFormatsTest {
  private static final Path STORED = Path.of("../stored").toAbsolutePath();

  @Test
  void connectionsKeepEverySetting() {
    assertThat(ConnectionsFile.in(STORED).profiles())
        .containsExactly(
            new Profile(
                "shop",
                "jdbc:postgresql://db.example.org/shop",
                "etl",
                "SHOP_PASSWORD",
                null,
                null,
                Map.of()),
            new Profile(
                "ledger",
                "jdbc:h2:./ledger",
                "audit",
                null,
                "ledger.password",
                "drivers/h2.jar",
                Map.of()),
            new Profile(
                "local",
                "jdbc:sqlite:local.db",
                null,
                null,
                null,
                null,
                Map.of("sales", "sales.db")),
            Profile.of("crm", "mongodb://crm.example.org/crm"));
  }

  @Test
  void aKeyFileDecryptsEveryKindOfCiphertext(@TempDir Path folder) throws IOException {
    Files.copy(STORED.resolve("ciphertexts.csv"), folder.resolve("in.csv"));
    Jobs jobs = new Jobs(folder).variable("SLUICE_KEY", "file:" + STORED.resolve("sample.key"));

    List<String> lines =
        jobs.run(
            """
        /INFILE=in.csv /PROCESS=CSV
        /FIELD=(alphanum) /FIELD=(ascii) /FIELD=(card) /FIELD=(number, WHOLE_NUMBER) /FIELD=(aes128) /FIELD=(aes256)
        /REPORT /OUTFILE=stdout /FIELD_PREDICATE=(SEPARATOR="|")
        /FIELD=(dec_fp_aes256_alphanum(alphanum)) /FIELD=(dec_fp_aes256_ascii(ascii)) /FIELD=(dec_fp_card(card))
        /FIELD=(dec_fp_number(number)) /FIELD=(dec_aes128(aes128)) /FIELD=(dec_aes256(aes256))
        """);

    assertThat(lines)
        .containsExactly(
            "Zoë Østby-42|QX-4471 (b)|4111 1111 1111 1111|104729|Zoë Østby-42|Zoë Østby-42",
            "Ида Ли 7|~x y~|5555555555554444|-9012345|Ида Ли 7|Ида Ли 7");
  }
}
