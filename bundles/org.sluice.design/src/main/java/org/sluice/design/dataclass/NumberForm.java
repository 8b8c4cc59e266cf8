package org.sluice.design.dataclass;

import static org.sluice.design.dataclass.StandardClass.CARD;
import static org.sluice.design.dataclass.StandardClass.NATIONAL_ID;
import static org.sluice.design.dataclass.StandardClass.PHONE;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sluice.design.dataclass.Sightings.Gamble;
import org.sluice.engine.batch.Bytes;

/**
 * How a number is written: {@code #} is a digit, {@code A} a capital, {@code ?} either, {@code *}
 * any digit or letter, and {@code _} a blank, a dash or a dot.
 *
 * @param gamble null if a value of this form that passes its check is proof
 */
record NumberForm(String template, StandardClass dataClass, @Nullable Gamble gamble) {
  /** No form starts with more digits, or more capitals. */
  static final int LONGEST_LEAD = 8;

  private static final List<NumberForm> ALL =
      Stream.of(
              forms(
                  CARD,
                  Gamble.GROUPED_CARD,
                  """
                  ####_####_####_####|####_######_#####|####_######_####|####_####_####_####_###
                  ####_####_####_###|####_####_####_##|####_####_####_#|####_###_###_###
                  """),
              forms(PHONE, null, "###_###_####|#_###_###_####|###) ###_####|###)###_####"),
              forms(
                  PHONE,
                  Gamble.LOCAL_PHONE,
                  """
                  ### ### ###|###-###-###|### ## ## ##|## ### ## ##|##### #####|#####-#####
                  ###_####_####|### #######|###-#######
                  ###) ###_##_##|#_###_###_##_##|## ## ## ##|### ## ###|###)_###_####|###/###-####
                  """),
              forms(
                  NATIONAL_ID,
                  null,
                  """
                  ###_##_####|###.###.###-##|###.####.####.##|# ## ## ## ### ### ##|AA ## ## ## A
                  AA ###### A|AAAAAA##A##A###A|##.##.##-###.##|AAAA######AAAAAA?#
                  """),
              forms(
                  NATIONAL_ID,
                  Gamble.CHECKED_ID,
                  """
                  AA######A|########A|A#######A|########-A|A-#######-A|######-###?|######A###?
                  ########-####|######-#######|### ### ###|###-###-###|####_####_####
                  ##.###.###-?|#.###.###-?|AAAAA####A
                  """))
          .flatMap(List::stream)
          .toList();

  /** The forms that start with each number of digits, or of capitals. */
  static NumberForm[][] byLead(char kind) {
    return IntStream.rangeClosed(0, LONGEST_LEAD)
        .mapToObj(
            lead -> ALL.stream().filter(form -> form.lead(kind) == lead).toArray(NumberForm[]::new))
        .toArray(NumberForm[][]::new);
  }

  /** Whether the text starts as the template says. */
  static boolean fits(String template, byte[] data, int from, int to) {
    if (to - from < template.length()) {
      return false;
    }
    // Forms differ most at their ends.
    for (int i = template.length() - 1; i >= 0; i--) {
      if (!fits(template.charAt(i), data[from + i])) {
        return false;
      }
    }
    return true;
  }

  /** Checks a number of this form. */
  boolean passes(String number) {
    if (dataClass == PHONE) {
      return gamble == null || Phones.isLocal(number);
    }
    return dataClass == CARD ? ValueTests.is(CARD, number) : NationalIds.isOfAnyScheme(number);
  }

  private int lead(char kind) {
    return (int) template.chars().takeWhile(each -> each == kind).count();
  }

  private static boolean fits(char wanted, byte found) {
    return switch (wanted) {
      case '#' -> Bytes.isDigit(found);
      case 'A' -> Ascii.is(found, Ascii.UPPER);
      case '?' -> Ascii.is(found, Ascii.UPPER | Ascii.DIGIT);
      case '*' -> Ascii.is(found, Ascii.UPPER | Ascii.LOWER | Ascii.DIGIT);
      case '_' -> found == ' ' || found == '-' || found == '.';
      default -> found == wanted;
    };
  }

  private static List<NumberForm> forms(
      StandardClass dataClass, @Nullable Gamble gamble, String templates) {
    return Stream.of(templates.split("[|\n]"))
        .map(template -> new NumberForm(template, dataClass, gamble))
        .toList();
  }
}
