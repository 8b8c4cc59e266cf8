package org.sluice.lang.leak;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sluice.lang.Scripts.problem;
import static org.sluice.lang.Scripts.problems;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Which calls count as protection. */
class ProtectedPathsTest {
  private static final String PEOPLE =
      "/INFILE=in /FIELD=(ssn, SEP='|', PERSONAL) /FIELD=(vip, POS=2, SEP='|') /OUTFILE=o ";

  @ParameterizedTest
  @ValueSource(
      strings = {
        "mask(ssn, '*', 'KEEP_LAST', 4)",
        "mask_email(ssn, '*')",
        "generalize(ssn, '[0,9]=low')",
        "blur_age(ssn, 0, 99, 3)",
        "pattern_variance(ssn, '1-3:PRESERVE', '5-:PRESERVE')",
        "hash_sha2(ssn, 'env:K')",
        "hash_md5(enc_aes256(ssn))",
        "pseudonym_unique(ssn, 'name')",
        "toupper(enc_fp_card(ssn))",
        "enc_aes256(dec_aes128(ssn, 'env:OLD'))",
        "replace_chars(dec_aes256(enc_aes256(ssn)))",
        "dec_aes256(vip)"
      })
  void protects(String call) {
    assertThat(problems(PEOPLE + "/FIELD=(x=" + call + ")")).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      quoteCharacter = '`',
      textBlock =
          """
          /FIELD=(x=hash_sha2(ssn)); (ssn -> hash_sha2() -> x): a hash without a key
          /FIELD=(x=dec_aes256(ssn)); (ssn -> dec_aes256() -> x): decryption
          /FIELD=(e=enc_aes256(ssn)) /FIELD=(x=dec_aes256(trim(e))); enc_aes256() -> e -> trim() -> dec_aes256() -> x
          /FIELD=(x=dec_fp_number(enc_fp_number(ssn) + 0)); decryption
          /FIELD=(x=coalesce(enc_aes256(ssn), ssn)); (ssn -> coalesce() -> x)
          /FIELD=(x=pattern_variance(ssn, '4-:preserve', '1-3:PRESERVE')); preserves every place
          /FIELD=(x=pattern_variance(ssn)) /SEED=pepper; /SEED in the script
          /FIELD=(x=numeric_variance(ssn, 'FIXED', 5)) /SEED="pepper"; /SEED in the script
          """)
  void leaks(String fields, String message) {
    assertThat(problem(PEOPLE + fields)).startsWith("personal field ssn").contains(message);
  }

  @ParameterizedTest
  @ValueSource(strings = {"env:S", "file:seed", "$PATH"})
  void aVarianceProtectsUnderASeedThatTheScriptDoesNotShow(String seed) {
    assertThat(problems(PEOPLE + "/FIELD=(x=pattern_variance(ssn)) /SEED=" + seed)).isEmpty();
  }

  @Test
  void aKeyOfAnotherProductGetsAWarningThatDoesNotQuoteIt() {
    assertThat(problem(PEOPLE + "/FIELD=(x=enc_aes256(ssn, 'EPWD:Canary'))"))
        .contains("plain passphrase")
        .doesNotContain("Canary");
  }

  @Test
  void aKeyCheckThatNothingCanFailGetsAWarning() {
    String check = " /KEY_CHECK=e4e3a439d85afbc5";

    assertThat(problem(PEOPLE + "/FIELD=(x=replace_chars(ssn))" + check)).contains("uses no key");
    assertThat(problems(PEOPLE + "/FIELD=(x=pseudonym(ssn, 'name'))" + check)).isEmpty();
  }
}
