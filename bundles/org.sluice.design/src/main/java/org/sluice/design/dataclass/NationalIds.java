package org.sluice.design.dataclass;

import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.validator.routines.checkdigit.EAN13CheckDigit;
import org.apache.commons.validator.routines.checkdigit.LuhnCheckDigit;
import org.apache.commons.validator.routines.checkdigit.VerhoeffCheckDigit;

/** The numbers by which states know people, each with its form and its check. */
final class NationalIds {
  private static final String MONTH_AND_DAY = "(?:0[1-9]|1[0-2])(?:0[1-9]|[12]\\d|3[01])";

  private static final String DAY_AND_MONTH = "(?:0[1-9]|[12]\\d|3[01])(?:0[1-9]|1[0-2])";

  /** Schemes of digits alone, which other numbers also pass now and then. */
  static final List<Predicate<String>> BARE =
      List.of(
          scheme("\\d{11}", NationalIds::isBrazilian),
          scheme("\\d{9}", NationalIds::isDutch),
          scheme("\\d\\d[0-3]\\d[0-3]\\d{6}", NationalIds::isPolish),
          scheme("[1-9]\\d{10}", NationalIds::isTurkish),
          // Denmark
          scheme(DAY_AND_MONTH + "\\d\\d-\\d{4}", _ -> true),
          // India
          scheme(
              "[2-9]\\d{3}[ -]?\\d{4}[ -]?\\d{4}",
              VerhoeffCheckDigit.VERHOEFF_CHECK_DIGIT::isValid),
          // Canada
          scheme("[1-79]\\d\\d[ -]?\\d{3}[ -]?\\d{3}", NationalIds::passesLuhn),
          // South Africa
          scheme("\\d\\d" + MONTH_AND_DAY + "\\d{4}[01]\\d\\d", NationalIds::passesLuhn));

  private static final List<Predicate<String>> WRITTEN_OUT =
      List.of(
          // United States
          scheme("(?!000|666)\\d{3}([- ])(?!00)\\d\\d\\1(?!0000)\\d{4}", _ -> true),
          // United Kingdom
          scheme("[A-CEGHJ-PR-TW-Z][A-CEGHJ-NPR-TW-Z](?: ?\\d\\d){3} ?[A-D]", _ -> true),
          // Italy
          scheme("[A-Z]{6}\\d\\d[A-EHLMPR-T][0-7]\\d[A-Z]\\d{3}[A-Z]", _ -> true),
          // Mexico
          scheme("[A-Z]{4}\\d\\d" + MONTH_AND_DAY + "[HM][A-Z]{5}[A-Z\\d]\\d", _ -> true),
          // South Korea
          scheme("\\d\\d" + MONTH_AND_DAY + "-[1-8]\\d{6}", _ -> true),
          // India's tax number of a person
          scheme("[A-Z]{3}P[A-Z]\\d{4}[A-Z]", _ -> true),
          scheme(DAY_AND_MONTH + "\\d\\d[-A]\\d{3}[\\dA-Y]", NationalIds::isFinnish),
          scheme("\\d\\d\\.\\d\\d\\.\\d\\d-\\d{3}\\.\\d\\d", NationalIds::isBelgian),
          scheme("\\d\\d?\\.\\d{3}\\.\\d{3}-[\\dK]", NationalIds::isChilean),
          // Sweden
          scheme(
              "(?:19|20)?\\d\\d" + MONTH_AND_DAY + "[-+]\\d{4}",
              id -> passesLuhn(id.substring(id.length() - 10))),
          // Switzerland
          scheme("756\\.\\d{4}\\.\\d{4}\\.\\d\\d", EAN13CheckDigit.EAN13_CHECK_DIGIT::isValid),
          scheme("\\d{3}\\.\\d{3}\\.\\d{3}-\\d\\d", NationalIds::isBrazilian),
          scheme("[XYZ\\d]-?\\d{7}-?[A-Z]", NationalIds::isSpanish),
          scheme("[12](?: ?\\d\\d){3}(?: ?\\d{3}){2} ?\\d\\d", NationalIds::isFrench),
          scheme("\\d{6}(?:19|20)\\d\\d" + MONTH_AND_DAY + "\\d{3}[\\dX]", NationalIds::isChinese));

  private NationalIds() {}

  /** Whether the value has a form that hardly anything else has, and passes that form's check. */
  static boolean isWrittenOut(String value) {
    return WRITTEN_OUT.stream().anyMatch(scheme -> scheme.test(value));
  }

  static boolean isOfAnyScheme(String value) {
    return isWrittenOut(value) || BARE.stream().anyMatch(scheme -> scheme.test(value));
  }

  /** The check gets the letters and digits alone. */
  private static Predicate<String> scheme(String form, Predicate<String> check) {
    return Pattern.compile(form)
        .asMatchPredicate()
        .and(value -> check.test(value.replaceAll("[-+. ]", "")));
  }

  private static boolean passesLuhn(String id) {
    return LuhnCheckDigit.LUHN_CHECK_DIGIT.isValid(id);
  }

  private static boolean isBrazilian(String id) {
    return sum(id, 9, i -> 10 - i) * 10 % 11 % 10 == digit(id, 9)
        && sum(id, 10, i -> 11 - i) * 10 % 11 % 10 == digit(id, 10);
  }

  private static boolean isTurkish(String id) {
    return sum(id, 9, i -> i % 2 == 0 ? 7 : 9) % 10 == digit(id, 9)
        && sum(id, 10, _ -> 1) % 10 == digit(id, 10);
  }

  private static boolean isFinnish(String id) {
    int last = id.length() - 1;
    int number = Integer.parseInt(id.substring(0, 6) + id.substring(last - 3, last));
    return "0123456789ABCDEFHJKLMNPRSTUVWXY".charAt(number % 31) == id.charAt(last);
  }

  /** For those born since 2000, a 2 goes before the number. */
  private static boolean isBelgian(String id) {
    return Stream.of("", "2")
        .map(century -> 97 - Long.parseLong(century + id.substring(0, 9)) % 97)
        .anyMatch(check -> check == Long.parseLong(id.substring(9)));
  }

  private static boolean isChilean(String id) {
    int last = id.length() - 1;
    return "0K987654321".charAt(sum(id, last, i -> 2 + (last - 1 - i) % 6) % 11) == id.charAt(last);
  }

  private static boolean isDutch(String id) {
    return sum(id, 8, i -> 9 - i) % 11 == digit(id, 8);
  }

  private static boolean isPolish(String id) {
    return sum(id, 11, i -> digit("13791379131", i)) % 10 == 0;
  }

  private static boolean isSpanish(String id) {
    int foreign = "XYZ".indexOf(id.charAt(0));
    int number = Integer.parseInt(foreign < 0 ? id.substring(0, 8) : foreign + id.substring(1, 8));
    return "TRWAGMYFPDXBNJZSQVHLCKE".charAt(number % 23) == id.charAt(8);
  }

  private static boolean isFrench(String id) {
    return 97 - Long.parseLong(id.substring(0, 13)) % 97 == Long.parseLong(id.substring(13));
  }

  private static boolean isChinese(String id) {
    return "10X98765432".charAt(sum(id, 17, i -> (1 << (17 - i)) % 11) % 11) == id.charAt(17);
  }

  private static int sum(String id, int digits, IntUnaryOperator weight) {
    return IntStream.range(0, digits).map(i -> digit(id, i) * weight.applyAsInt(i)).sum();
  }

  private static int digit(String id, int index) {
    return id.charAt(index) - '0';
  }
}
