package org.sluice.design.rule;

import static org.sluice.design.rule.RuleKind.DATE_VARIANCE;
import static org.sluice.design.rule.RuleKind.EMAIL_MASK;
import static org.sluice.design.rule.RuleKind.ENCRYPTION;
import static org.sluice.design.rule.RuleKind.FAKE_VALUE;
import static org.sluice.design.rule.RuleKind.GENERALIZATION;
import static org.sluice.design.rule.RuleKind.HASHING;
import static org.sluice.design.rule.RuleKind.MASKING;
import static org.sluice.design.rule.RuleKind.NUMERIC_VARIANCE;
import static org.sluice.design.rule.RuleKind.PATTERN_VARIANCE;
import static org.sluice.design.rule.RuleKind.PSEUDONYM;

import java.util.List;

/**
 * The functions that rules may call, each with the arguments that it starts with. The catalog
 * supplies parameters and help, so an entry here is all that a further function needs for its page.
 * Libraries depend on these entries, so none may ever go.
 */
final class RuleMethods {
  static final List<RuleMethod> ALL =
      List.of(
          of(MASKING, "Overwrite", Operand.CODE, "replace_chars", "*"),
          of(MASKING, "Keep one end", Operand.CODE, "mask", "*", "KEEP_LAST", "4"),
          of(EMAIL_MASK, "Mask an address", Operand.EMAIL, "mask_email", "*"),
          of(PATTERN_VARIANCE, "Vary by sections", Operand.TEXT, "pattern_variance"),
          of(
              NUMERIC_VARIANCE,
              "Near the value",
              Operand.NUMBER,
              "numeric_variance",
              "PERCENT",
              "10"),
          of(
              NUMERIC_VARIANCE,
              "Anywhere in a range",
              Operand.NUMBER,
              "numeric_variance",
              "RANGE",
              "1",
              "100"),
          of(
              NUMERIC_VARIANCE,
              "Always moved, by whole steps",
              Operand.NUMBER,
              "blur_int",
              "0",
              "1000000",
              "10"),
          of(NUMERIC_VARIANCE, "An age, always moved", Operand.NUMBER, "blur_age", "0", "110", "5"),
          of(DATE_VARIANCE, "Near the value", Operand.DAY, "date_variance", "DAYS", "30"),
          of(
              DATE_VARIANCE,
              "Anywhere in a range",
              Operand.DAY,
              "date_variance",
              "RANGE",
              "2020-01-01",
              "2024-12-31"),
          of(ENCRYPTION, "Keep the format", Operand.TEXT, "enc_fp_aes256_alphanum"),
          of(ENCRYPTION, "Keep only the length", Operand.TEXT, "enc_fp_aes256_ascii"),
          of(ENCRYPTION, "Keep it a number", Operand.NUMBER, "enc_fp_number"),
          of(ENCRYPTION, "Keep it a valid card number", Operand.CARD, "enc_fp_card"),
          of(ENCRYPTION, "AES-256, in Base64", Operand.TEXT, "enc_aes256"),
          of(ENCRYPTION, "AES-128, in Base64", Operand.TEXT, "enc_aes128"),
          of(HASHING, "SHA-256 with a key", Operand.CODE, "hmac_sha2"),
          of(HASHING, "SHA-256", Operand.CODE, "hash_sha2"),
          of(HASHING, "SHA-1", Operand.CODE, "hash_sha1"),
          of(HASHING, "MD5", Operand.CODE, "hash_md5"),
          of(PSEUDONYM, "Believable", Operand.TEXT, "pseudonym", "name"),
          of(PSEUDONYM, "Believable and unique", Operand.TEXT, "pseudonym_unique", "name"),
          of(
              GENERALIZATION,
              "Ranges of numbers",
              Operand.NUMBER,
              "generalize",
              "[0,18)=minor",
              "[18,65)=adult",
              "[65,)=senior"),
          of(
              GENERALIZATION,
              "Ranges of dates",
              Operand.DAY,
              "generalize",
              "(,1980-01-01)=before 1980",
              "[1980-01-01,2000-01-01)=1980 to 1999",
              "[2000-01-01,)=since 2000"),
          of(FAKE_VALUE, "A name, an address or the like", Operand.TEXT, "fake", "name"),
          of(FAKE_VALUE, "A card number", Operand.CARD, "ccn_gen"),
          of(FAKE_VALUE, "A US Social Security number", Operand.TEXT, "natid_gen_us"),
          of(FAKE_VALUE, "A UUID", Operand.TEXT, "uuid_gen"));

  private RuleMethods() {}

  private static RuleMethod of(
      RuleKind kind, String label, Operand operand, String function, String... arguments) {
    return new RuleMethod(kind, label, operand, FunctionCall.of(function, arguments));
  }
}
