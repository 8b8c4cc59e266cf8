package org.sluice.lang.catalog;

import java.util.Locale;
import java.util.Set;

/**
 * The functions that belong to the language although the engine's catalog lacks them, so that a
 * call is told apart from a misspelling.
 */
public final class ReservedFunctions {
  private static final Set<String> NAMES =
      Set.of(
          """
          ccn_gen natid_gen_us uuid_gen normal linear fake
          enc_fp_aes256_alphanum dec_fp_aes256_alphanum enc_fp_aes256_ascii dec_fp_aes256_ascii
          enc_aes256 dec_aes256 enc_aes128 dec_aes128
          enc_fp_number dec_fp_number enc_fp_card dec_fp_card
          hash_md5 hash_sha1 hash_sha2 blur_age blur_int mask mask_email
          pattern_variance numeric_variance date_variance generalize pseudonym pseudonym_unique
          """
              .split("\\s"));

  private ReservedFunctions() {}

  public static boolean has(String name) {
    return NAMES.contains(name.toLowerCase(Locale.ROOT));
  }
}
