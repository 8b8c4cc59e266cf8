package org.sluice.design.protect;

import java.math.BigInteger;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.sluice.design.dataclass.StandardClass;
import org.sluice.engine.store.ColumnType;
import org.sluice.engine.store.ValueKind;
import org.sluice.lang.edit.Quoting;
import org.sluice.stores.sql.dialect.TypeNames;
import org.sluice.stores.sql.schema.Content;

/**
 * The mask of each treatment for one column, where there is one whose values fit it and keep it
 * unique.
 */
final class Masks {
  /** The most characters of an invented name, street address or e-mail address. */
  private static final int LONGEST_FAKE = 37;

  private static final int UNIQUE_SUFFIX = 17;
  private static final int HASH_DIGITS = 64;

  /** With fewer hex digits, two tokens of a large table could be equal. */
  private static final int SAFE_TOKEN_DIGITS = 20;

  private static final int USUAL_TOKEN_DIGITS = 32;
  private static final int HALF_A_YEAR = 182;
  private static final String ORDINARY_DATE =
      "sub_string(value, 1, 4) GE \"1000\" AND sub_string(value, 1, 4) LE \"8999\" AND instr(value, \"-00\") EQ 0";

  /** The empty values of types that are not text, by the start of their declaration. */
  private static final Map<String, String> EMPTY_VALUES =
      Map.of(
          "tsvector",
          "",
          "hstore",
          "",
          "macaddr",
          "00:00:00:00:00:00",
          "macaddr8",
          "00:00:00:00:00:00",
          "point",
          "(0,0)");

  /** As MariaDB keeps POINT(0 0). */
  private static final String ORIGIN = "000000000101000000" + "00".repeat(16);

  private final ColumnFacts column;
  private final Content content;

  Masks(ColumnFacts column) {
    this.column = column;
    this.content = column.content();
  }

  /** None for a treatment that masks nothing, or does not suit the column. */
  Optional<Mask> of(Decision decision) {
    return Optional.ofNullable(
        switch (decision.treatment()) {
          case COPY, CLEAR, FOLLOW -> null;
          case NAME, FIRST_NAME, LAST_NAME, ADDRESS, EMAIL ->
              content == Content.TEXT ? pseudonym(decision.treatment()) : null;
          case IP_ADDRESS -> ipAddress();
          case SCRAMBLE -> scramble();
          case SCRAMBLE_REST ->
              forText(
                  new Mask(
                      "format_strings(\"%s%s\", sub_string(value, 1, 3), enc_fp_aes256_alphanum(sub_string(value, 4){key}))",
                      Mask.Guard.NULL, true));
          case CARD ->
              column.isOf(StandardClass.CARD)
                  ? forText(new Mask("enc_fp_card(value{key})", Mask.Guard.NOTHING))
                  : null;
          case TOKEN -> token();
          case EARLIER -> earlier();
          case VARY -> forNumber("numeric_variance(value, \"PERCENT\", 10)");
          case REPLACE -> column.distinct() ? null : constant();
          case NULL ->
              column.nullable() ? new Mask("IF 0 EQ 1 THEN \"\"", Mask.Guard.NOTHING) : null;
          case EXPRESSION -> new Mask(decision.expression(), Mask.Guard.NOTHING);
        });
  }

  boolean suits(Treatment treatment) {
    return of(new Decision(treatment, "", "")).isPresent();
  }

  private @Nullable Mask forText(Mask mask) {
    return content == Content.TEXT ? mask : null;
  }

  private @Nullable Mask forNumber(String formula) {
    return content == Content.NUMBER && !column.distinct()
        ? new Mask(formula, Mask.Guard.NOTHING)
        : null;
  }

  /**
   * E-mail addresses stay different where there is room, as they often join tables without a key.
   */
  private @Nullable Mask pseudonym(Treatment kind) {
    String arguments = "(value, \"" + kind.word() + "\"{key})";
    if ((column.distinct() || kind == Treatment.EMAIL)
        && column.width() >= LONGEST_FAKE + UNIQUE_SUFFIX) {
      return new Mask("pseudonym_unique" + arguments, Mask.Guard.NULL_AND_EMPTY);
    }
    if (column.distinct() || (kind == Treatment.EMAIL && column.width() < LONGEST_FAKE)) {
      return null;
    }
    return new Mask(
        cut("pseudonym" + arguments, LONGEST_FAKE, column.width()), Mask.Guard.NULL_AND_EMPTY);
  }

  private @Nullable Mask ipAddress() {
    boolean fits =
        content == Content.NETWORK_ADDRESS
            || (content == Content.TEXT && column.width() >= "198.19.255.254".length());
    String address = "pseudonym(value, \"ip_address\"{key})";
    String formula =
        isDeclared("inet6") ? "format_strings(\"::ffff:%s\", " + address + ")" : address;
    return fits && !column.distinct() ? new Mask(formula, Mask.Guard.NULL_AND_EMPTY) : null;
  }

  private boolean isDeclared(String type) {
    return column.shape().type().declaration().equals(type);
  }

  /**
   * Where letter case means nothing, the ciphertexts of {@code Ab} and {@code cd} could be equal.
   */
  private @Nullable Mask scramble() {
    if (content == Content.NUMBER) {
      return scrambleNumber();
    }
    boolean folded = column.distinct() && column.seen().mixedCase();
    return forText(
        new Mask(
            "enc_fp_aes256_alphanum(" + (folded ? "tolower(value)" : "value") + "{key})",
            Mask.Guard.NOTHING));
  }

  /** An integer type holds only some of the numbers that have its most digits. */
  private Mask scrambleNumber() {
    ColumnType type = column.shape().type();
    BigInteger most = type.kind() == ValueKind.INTEGER ? TypeNames.largest(type) : BigInteger.ZERO;
    int digits = most.toString().length();
    if (type.kind() != ValueKind.INTEGER || column.seen().longest() < digits) {
      return new Mask("enc_fp_number(value{key})", Mask.Guard.NOTHING);
    }
    BigInteger least = BigInteger.TEN.pow(digits - 1);
    String shorter = "IF value LT " + least + " THEN enc_fp_number(value{key}) ELSE ";
    if (!column.distinct()) {
      return new Mask(
          shorter + "numeric_variance(value, \"RANGE\", " + least + ", " + most + ")",
          Mask.Guard.NOTHING);
    }
    return new Mask(
        "IF NOT isnull(value) AND value GE "
            + least
            + " THEN value + "
            + shuffle("value - " + least, Math.max(1, digits - 3))
            + " ELSE enc_fp_number(value{key})",
        Mask.Guard.NOTHING,
        true);
  }

  /**
   * How far a count moves when each block of counts is shuffled. A block has as many as there are
   * numbers of so many digits.
   */
  private static String shuffle(String count, int digits) {
    BigInteger first = BigInteger.TEN.pow(digits - 1);
    String place =
        "(" + first + " + mod(" + count + ", " + first.multiply(BigInteger.valueOf(9)) + "))";
    return "enc_fp_number(" + place + "{key}) - " + place;
  }

  private @Nullable Mask token() {
    int room =
        content == Content.BINARY
            ? (int) Math.min(HASH_DIGITS, 2L * column.width())
            : column.width();
    int digits = room == Integer.MAX_VALUE ? USUAL_TOKEN_DIGITS : room;
    String hash = "hmac_sha2(value{key})";
    return switch (content) {
      case TEXT, BINARY ->
          column.distinct() && digits < SAFE_TOKEN_DIGITS
              ? null
              : new Mask(cut(hash, HASH_DIGITS, digits), Mask.Guard.NULL_AND_EMPTY);
      case UUID -> reshaped("(.{8})(.{4})(.{3})(.{3})(.{12}).*", "\\1-\\2-4\\3-8\\4-\\5");
      case NETWORK_ADDRESS ->
          isDeclared("inet4")
              ? null
              : reshaped(
                  "(....)(....)(....)(....)(....)(....).*", "fd00:0:\\1:\\2:\\3:\\4:\\5:\\6");
      case JSON -> reshaped("(.{24}).*", "{\"id\":\"\\1\"}");
      case XML -> reshaped("(.{24}).*", "<id>\\1</id>");
      case NUMBER, DATE, ARRAY, OPAQUE, PLAIN -> null;
    };
  }

  private static Mask reshaped(String pattern, String replacement) {
    return new Mask(
        "regex_replace(hmac_sha2(value{key}), "
            + Quoting.string(pattern)
            + ", "
            + Quoting.string(replacement)
            + ")",
        Mask.Guard.NOTHING);
  }

  /**
   * Whatever a check wants to come after a birth still does, if that only moves back. What is no
   * ordinary date, such as infinity, becomes a fixed one.
   */
  private @Nullable Mask earlier() {
    if (content != Content.DATE) {
      return forNumber("numeric_variance(value, \"FIXED\", 1) - 2");
    }
    String limits =
        column
            .earliest()
            .map(date -> ", \"" + date.plusDays(HALF_A_YEAR + 2) + "\", \"9999-12-31\"")
            .orElse("");
    String moved =
        column.distinct()
            ? "change_dt(value, " + shuffle("floor(value - \"0001-01-01\")", 2) + " - 90, \"days\")"
            : "change_dt(date_variance(value, \"DAYS\", %s%s), -%s, \"days\")"
                .formatted(HALF_A_YEAR, limits, HALF_A_YEAR + 1);
    return new Mask(
        "IF " + ORDINARY_DATE + " THEN " + moved + " ELSE IF NOT isnull(value) THEN \"1970-01-02\"",
        Mask.Guard.NOTHING,
        column.distinct());
  }

  private @Nullable Mask constant() {
    ColumnType type = column.shape().type();
    String constant =
        switch (content) {
          case TEXT -> "redacted".substring(0, Math.min(column.width(), "redacted".length()));
          case NUMBER -> "0";
          case DATE -> "1970-01-02";
          case JSON -> column.seen().lists() ? "[]" : "{}";
          case ARRAY -> "{}";
          case XML -> "<redacted/>";
          case BINARY -> "";
          case OPAQUE ->
              type.kind() == ValueKind.BINARY && type.declaration().matches("point|geometry")
                  ? ORIGIN
                  : EMPTY_VALUES.get(type.declaration());
          case UUID, NETWORK_ADDRESS, PLAIN -> null;
        };
    return constant == null
        ? null
        : new Mask(
            Quoting.string(constant),
            content == Content.TEXT ? Mask.Guard.NULL_AND_EMPTY : Mask.Guard.NULL);
  }

  private static String cut(String text, int longest, int width) {
    return width < longest ? "sub_string(" + text + ", 1, " + width + ")" : text;
  }
}
