package org.sluice.design.dataclass;

import com.google.i18n.phonenumbers.NumberParseException;
import com.google.i18n.phonenumbers.PhoneNumberUtil;
import com.google.i18n.phonenumbers.PhoneNumberUtil.ValidationResult;
import java.util.List;
import java.util.regex.Pattern;

/** Tests of telephone numbers. */
final class Phones {
  private static final String EXTENSION = "(?: ?(?i:x|ext\\.?) ?\\d{1,6})?";
  private static final Pattern INTERNATIONAL =
      Pattern.compile("(?!\\+\\d+\\.\\d{1,6}$)\\(?\\+[1-9][\\d ()./-]{6,22}" + EXTENSION);
  private static final Pattern NORTH_AMERICAN =
      Pattern.compile("(?:1[-. ])?(?:\\(\\d{3}\\) ?|\\d{3}[-. ])\\d{3}[-. ]\\d{4}" + EXTENSION);

  /** In groups, with a trunk prefix or an area code in brackets, and not like a date or an id. */
  private static final Pattern NATIONAL =
      Pattern.compile(
          "(?!\\d{2,3}[-./]\\d\\d[-./]\\d{4})"
              + "(?:\\(\\d{2,5}\\) ?|0[1-9]\\d{0,4}(?:[-./ ]| [-/] )|00[1-9]\\d{0,2}[- ]\\d?[- ]?)"
              + "\\d{2,10}(?:[-. ]\\d{2,5}){0,3}");

  private static final Pattern LOOSE = Pattern.compile("[+(]{0,2}\\d[\\d ()./-]{5,}.{0,24}");
  private static final List<String> REGIONS =
      List.of("GB", "FR", "DE", "IT", "NL", "SE", "CH", "AU", "JP", "IN", "BR", "ZA");

  /** Where numbers are commonly written without a 0 before them. */
  private static final List<String> WITHOUT_PREFIX =
      List.of("US", "ES", "IT", "PL", "PT", "IN", "CN", "RU", "NO", "DK");

  private static final int FEWEST_NATIONAL_DIGITS = 9;

  private Phones() {}

  static boolean is(String value) {
    return isInternational(value) || NORTH_AMERICAN.matcher(value).matches() || isNational(value);
  }

  static boolean couldBe(String value) {
    return LOOSE.matcher(value).matches() && !BirthDates.isWrittenOut(value);
  }

  /** The length must suit the country. Whether the number is in use does not matter. */
  static boolean isInternational(String value) {
    PhoneNumberUtil numbers = PhoneNumberUtil.getInstance();
    try {
      return INTERNATIONAL.matcher(value).matches()
          && numbers.isPossibleNumberWithReason(numbers.parse(value, "ZZ"))
              != ValidationResult.TOO_SHORT;
    } catch (NumberParseException _) {
      return false;
    }
  }

  static boolean isNational(String value) {
    return NATIONAL.matcher(value).matches()
        && value.chars().filter(Character::isDigit).count() >= FEWEST_NATIONAL_DIGITS
        && !value.matches("\\d+\\.\\d+")
        && REGIONS.stream().anyMatch(region -> isValidIn(region, value));
  }

  static boolean isLocal(String value) {
    return WITHOUT_PREFIX.stream().anyMatch(region -> isValidIn(region, value));
  }

  /** Of digits alone. */
  static boolean isBare(String value) {
    return value.startsWith("0")
        ? value.charAt(1) != '0' && REGIONS.stream().anyMatch(region -> isValidIn(region, value))
        : isValidIn("US", value);
  }

  private static boolean isValidIn(String region, String value) {
    PhoneNumberUtil numbers = PhoneNumberUtil.getInstance();
    try {
      return numbers.isValidNumber(numbers.parse(value, region));
    } catch (NumberParseException _) {
      return false;
    }
  }
}
