package org.sluice.jobs.protection;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.sluice.engine.plan.Job;
import org.sluice.engine.plan.Secret;
import org.sluice.engine.preview.Preview;
import org.sluice.engine.resource.Surroundings;
import org.sluice.engine.secret.MasterKey;
import org.sluice.engine.secret.RunKeys;
import org.sluice.engine.secret.UserKey;
import org.sluice.engine.store.Stores;
import org.sluice.lang.JobCompiler;
import org.sluice.lang.Mode;

class KeysTest {
  private static final String OTHER_KEY = "hex:" + "ab".repeat(32);

  private final Path folder;
  private final Calls calls;

  KeysTest(@TempDir Path folder) {
    this.folder = folder;
    this.calls = Calls.withoutKey(folder);
    calls
        .jobs
        .variable("K", Calls.KEY)
        .file("k", Calls.KEY + "\n")
        .file("notepad", "\uFEFF" + Calls.KEY + "\r\n");
  }

  @ParameterizedTest
  @ValueSource(strings = {"env:K", "ENV:K", "file:k", "file:.\\k", "file:notepad", "$K", Calls.KEY})
  void eachSpellingGivesTheSameKey(String key) {
    assertThat(calls.of("enc_fp_aes256_alphanum(v, '" + key + "')", "0123456789"))
        .containsExactly("6657667009");
    assertThat(calls.jobs.notes())
        .anyMatch(line -> line.contains(Calls.FINGERPRINT))
        .noneMatch(line -> line.contains(Calls.KEY_DIGITS));
  }

  @Test
  void runsShareAStretchedPassphraseOnlyThroughTheirSurroundings() {
    var first = new Surroundings(folder, _ -> "open sesame", Stores.NONE);
    var second = new Surroundings(folder, _ -> "open sesame", Stores.NONE);
    var other = new byte[32];
    second.keys().of(new Secret("open sesame"), () -> other);

    assertThat(RunKeys.fingerprintOfUser(first)).isNotEqualTo(new MasterKey(other).fingerprint());
    assertThat(RunKeys.fingerprintOfUser(first.sharing(second.keys())))
        .isEqualTo(new MasterKey(other).fingerprint());
  }

  @Test
  void theVariableComesBeforeTheUsersFile() {
    UserKey file = new UserKey(folder.resolve("sluice/key"));
    file.create();

    calls.of("enc_aes256(v)", "x");
    assertThat(calls.jobs.notes())
        .contains("key fingerprint " + file.fingerprint() + ", from " + file.file());

    calls.jobs.variable("SLUICE_KEY", "file:k");
    calls.of("enc_aes256(v)", "x");
    assertThat(calls.jobs.notes())
        .contains("key fingerprint " + Calls.FINGERPRINT + ", from SLUICE_KEY");
  }

  @ParameterizedTest
  @CsvSource({
    "'', is empty",
    "hex:Canary, 64 hex digits",
    "file:Canary, must be the secret itself",
    "Canary\uFFFD, not UTF-8"
  })
  void aKeyThatIsSurelyAMistakeStopsTheJob(String content, String cause) {
    calls.jobs.variable("K", content).file("k", content + "\n");

    for (String key : List.of("env:K", "file:k")) {
      assertThat(calls.failure("enc_aes256(v, '" + key + "')", "x"))
          .contains("job.scl:2:", cause)
          .doesNotContain("Canary");
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"'hex:Canary'", "Canary", "trim('Canary')", "''"})
  void aWrongKeyInTheScriptIsAnErrorThatDoesNotQuoteIt(String key) {
    assertThat(calls.errors("enc_aes256(v, " + key + ")"))
        .singleElement()
        .asString()
        .contains("key")
        .doesNotContain("Canary");
  }

  @Test
  void keyCheckAdmitsOnlyTheKeysThatItLists() {
    calls.under("/KEY_CHECK='" + Calls.FINGERPRINT.toUpperCase(Locale.ROOT) + "'");

    assertThat(calls.of("hash_sha2(v, 'env:K')", "x")).hasSize(1);
    assertThat(calls.failure("hash_sha2(hash_sha2(v, 'env:K'), '" + OTHER_KEY + "')", "x"))
        .contains("/KEY_CHECK expects " + Calls.FINGERPRINT);
  }

  @Test
  void underKeyCheckAVarianceDoesNotFallBackToChance() {
    assertThat(calls.under("/KEY_CHECK=" + Calls.FINGERPRINT).failure("pattern_variance(v)", "x"))
        .contains("sluice key new");
  }

  @Test
  void neitherAPlanNorItsExplanationShowsASecret() {
    String script =
        "/SEED=Canary /INFILE=in /FIELD=(v) /OUTFILE=o /FIELD=(e=enc_aes256(pattern_variance(v), '%s'))"
            .formatted(Calls.KEY);
    calls.jobs.file("in", "x\n");
    Job plan =
        new JobCompiler(Mode.RUN).compile(folder.resolve("job.scl"), script).plan().orElseThrow();
    Preview preview = calls.jobs.preview(script);

    assertThat(
            List.of(plan.toString(), preview.explain(preview.tables().getLast(), 0, 0).toString()))
        .allSatisfy(
            text ->
                assertThat(text).contains("enc_aes256").doesNotContain("Canary", Calls.KEY_DIGITS));
  }
}
