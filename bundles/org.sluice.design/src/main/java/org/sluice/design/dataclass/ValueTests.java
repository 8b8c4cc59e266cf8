package org.sluice.design.dataclass;

import java.util.Locale;
import java.util.regex.Pattern;
import org.apache.commons.validator.routines.EmailValidator;
import org.apache.commons.validator.routines.IBANValidator;
import org.apache.commons.validator.routines.InetAddressValidator;
import org.apache.commons.validator.routines.checkdigit.LuhnCheckDigit;

/** Whether one whole value is of a class. */
final class ValueTests {
  /** The starts of password hashes, signed tokens, private keys and well-known services' keys. */
  static final Pattern SECRET =
      Pattern.compile(
          "\\$(?:2[abxy]?|argon2\\w*|[156yPHS]|scrypt|pbkdf2[\\w-]*)\\$\\S{16}|pbkdf2[_:]sha\\d+[$:]"
              + "|eyJ[\\w-]{8,}\\.[\\w-]{8}|(?:-----)?BEGIN [A-Z ]{0,12}PRIVATE KEY"
              + "|[sr]k[-_](?:live_|test_|proj-)?[A-Za-z\\d]{16}|gh[pousr]_\\w{20}|github_pat_\\w{20}"
              + "|glpat-[\\w-]{16}|xox[abprs]-[\\w-]{10}|AKIA[A-Z\\d]{16}|AIza[\\w-]{30}"
              + "|Bearer [\\w.~+/-]{20}");

  private static final Pattern CARD =
      Pattern.compile(
          "[2-6]\\d{3}(?:[ -]?\\d){10,15}|4(?:[ -]?\\d){12}|[2-6]\\d{3}(?:\\.\\d{2,6}){2,4}");

  /** The postal codes that look like little else, which those of digits alone do not. */
  private static final Pattern POSTAL_CODE =
      Pattern.compile(
          "[A-Z]{1,2}\\d[A-Z\\d]? ?\\d[A-Z]{2}|[A-Z]\\d[A-Z] ?\\d[A-Z]\\d|[1-9]\\d{3} ?[A-Z]{2}"
              + "|\\d\\d-\\d{3}|\\d{4,5}-\\d{3}|〒?\\d{3}-\\d{4}|\\d{3} \\d\\d|L[TV]-\\d{4,5}"
              + "|\\d{5}-\\d{4}|[AC-FHKNPRTV-Y]\\d\\d [AC-FHKNPRTV-Y][\\dAC-FHKNPRTV-Y]{3}");

  private static final Pattern LOOSE_CARD = Pattern.compile("[\\d*xX•](?:[ -]?[\\d*xX•]){11,18}");
  private static final Pattern LOOSE_ACCOUNT =
      Pattern.compile("[A-Za-z]{2}\\d\\d(?:[ -]?\\p{Alnum}){8,30}");
  private static final Pattern LOOSE_IP =
      Pattern.compile("(?:\\d{1,3}\\.){3}\\d.*|\\[?\\p{XDigit}{0,4}:\\p{XDigit}{0,4}:.*|\\d{8,10}");
  private static final Pattern LOOSE_ID =
      Pattern.compile("(?=(?:\\D*\\d){4})[\\p{Alnum} ./+-]{6,24}");
  private static final Pattern LOOSE_POSTAL_CODE =
      Pattern.compile("(?=.*\\d)〒?[\\p{Alnum} .-]{3,10}");
  private static final Pattern LOOSE_ADDRESS =
      Pattern.compile("(?s)(?!\\S*[@:]|0x)(?=.*\\p{L}{2}).{4,}");
  private static final Pattern NOT_SECRET = Pattern.compile("(?i).{0,3}|true|false");
  private static final Pattern PROSE = Pattern.compile("(?s).*\\p{L}\\S* \\S+ \\S.*");

  private ValueTests() {}

  /** Whether the value shows its class by itself. */
  static boolean is(StandardClass candidate, String value) {
    return switch (candidate) {
      case EMAIL -> isEmail(value);
      case IBAN -> IBANValidator.getInstance().isValid(compact(value).toUpperCase(Locale.ROOT));
      case CARD ->
          CARD.matcher(value).matches() && LuhnCheckDigit.LUHN_CHECK_DIGIT.isValid(compact(value));
      case IP_ADDRESS -> InetAddressValidator.getInstance().isValid(value) && !isVersion(value);
      case NATIONAL_ID -> NationalIds.isWrittenOut(value);
      case SECRET -> SECRET.matcher(value).lookingAt();
      case PHONE -> Phones.is(value);
      case POSTAL_CODE -> POSTAL_CODE.matcher(value).matches();
      case STREET_ADDRESS -> Streets.isAddress(value);
      case PERSON_NAME -> PersonNames.isFullName(value);
      case BIRTH_DATE, FREE_TEXT -> false;
    };
  }

  /** Whether the value fits a class that its column's name, or its label, suggests. */
  static boolean couldBe(StandardClass candidate, String value) {
    return switch (candidate) {
      case EMAIL -> value.indexOf('@') > 0 && value.chars().filter(c -> c == ' ').count() < 4;
      case IBAN -> LOOSE_ACCOUNT.matcher(value).matches();
      case CARD -> LOOSE_CARD.matcher(value).matches();
      case IP_ADDRESS -> LOOSE_IP.matcher(value).matches();
      case NATIONAL_ID -> LOOSE_ID.matcher(value).matches();
      case SECRET -> !NOT_SECRET.matcher(value).matches() && !BirthDates.isWrittenOut(value);
      case PHONE -> Phones.couldBe(value);
      case POSTAL_CODE -> LOOSE_POSTAL_CODE.matcher(value).matches();
      case STREET_ADDRESS -> LOOSE_ADDRESS.matcher(value).matches() && !isDocument(value);
      case PERSON_NAME -> PersonNames.isSpelledLikeOne(value);
      case BIRTH_DATE -> BirthDates.couldBe(value);
      case FREE_TEXT -> PROSE.matcher(value).matches();
    };
  }

  /** Any top-level domain will do, as firms have private ones. */
  private static boolean isEmail(String value) {
    int dot = value.lastIndexOf('.');
    return dot > value.indexOf('@')
        && value.substring(dot + 1).matches("\\p{L}{2,}")
        && EmailValidator.getInstance().isValid(value.substring(0, dot) + ".com");
  }

  /** Four small numbers are more often a version than an address. */
  private static boolean isVersion(String value) {
    return value.matches("\\d(?:\\.\\d\\d?){3}");
  }

  private static boolean isDocument(String value) {
    return value.startsWith("{") || value.startsWith("[") || value.startsWith("<");
  }

  private static String compact(String value) {
    return value.replace(" ", "").replace("-", "").replace(".", "");
  }
}
