package org.sluice.design.dataclass;

import static org.sluice.design.dataclass.StandardClass.CARD;
import static org.sluice.design.dataclass.StandardClass.IBAN;
import static org.sluice.design.dataclass.StandardClass.IP_ADDRESS;
import static org.sluice.design.dataclass.StandardClass.NATIONAL_ID;
import static org.sluice.design.dataclass.StandardClass.PHONE;

import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.validator.routines.IBANValidator;
import org.jspecify.annotations.Nullable;
import org.sluice.design.dataclass.Sightings.Gamble;
import org.sluice.engine.batch.Bytes;

/** Finds the numbers of cards, accounts, people, telephones and machines in text. */
final class NumberSearch {
  /**
   * How a number is written: {@code #} is a digit, {@code A} a capital, and {@code _} a blank, a
   * dash or a dot.
   *
   * @param gamble null if a value of this form that passes its check is proof
   */
  private record Form(String template, StandardClass dataClass, @Nullable Gamble gamble) {}

  private static final List<Form> FORMS =
      List.of(
          new Form("####_####_####_####", CARD, Gamble.GROUPED_CARD),
          new Form("####_######_#####", CARD, Gamble.GROUPED_CARD),
          new Form("####_######_####", CARD, Gamble.GROUPED_CARD),
          new Form("###_###_####", PHONE, null),
          new Form("#_###_###_####", PHONE, null),
          new Form("###) ###_####", PHONE, null),
          new Form("###)###_####", PHONE, null),
          new Form("###_##_####", NATIONAL_ID, null),
          new Form("###.###.###-##", NATIONAL_ID, null),
          new Form("###.####.####.##", NATIONAL_ID, null),
          new Form("# ## ## ## ### ### ##", NATIONAL_ID, null),
          new Form("AA ## ## ## A", NATIONAL_ID, null),
          new Form("AAAAAA##A##A###A", NATIONAL_ID, null),
          new Form("AA######A", NATIONAL_ID, Gamble.CHECKED_ID),
          new Form("########A", NATIONAL_ID, Gamble.CHECKED_ID),
          new Form("A#######A", NATIONAL_ID, Gamble.CHECKED_ID),
          new Form("######-####", NATIONAL_ID, Gamble.CHECKED_ID),
          new Form("########-####", NATIONAL_ID, Gamble.CHECKED_ID));

  private static final int LONGEST_LEAD = 8;

  /** The forms that start with so many digits, and those that start with so many capitals. */
  private static final Form[][] AFTER_DIGITS = byLead('#');

  private static final Form[][] AFTER_CAPITALS = byLead('A');

  private static final int SHORTEST = 8;
  private static final int SHORTEST_CARD = 13;
  private static final int LONGEST_CARD = 19;
  private static final int SHORTEST_IBAN = 15;
  private static final int LONGEST_IBAN_IN_GROUPS = 42;
  private static final int SHORTEST_NATIONAL_PHONE = 10;
  private static final int LONGEST_PHONE = 22;
  private static final int LONGEST_IP = 45;
  private static final int ALPHANUMERIC = Ascii.UPPER | Ascii.LOWER | Ascii.DIGIT;

  private final Sightings seen;

  /** Whether the value's shape has led to a check, or would have with other digits. */
  private boolean promising;

  NumberSearch(Sightings seen) {
    this.seen = seen;
  }

  /** Returns whether another value of this shape could hold something new. */
  boolean search(byte[] data, int from, int to) {
    promising = false;
    int at = Ascii.find(data, from, to, ALPHANUMERIC);
    while (at <= to - SHORTEST) {
      int lead = Ascii.skip(data, at, to, Ascii.DIGIT);
      if (!continuesNumber(data, from, at)) {
        if (lead > at) {
          searchDigits(data, from, at, lead, to);
        } else {
          searchCapitals(data, at, to);
        }
      }
      int end = Ascii.skip(data, lead, to, ALPHANUMERIC);
      if (end - at == 4 && end < to && data[end] == ':') {
        tryAddress(data, at, to);
      }
      at = Ascii.find(data, end, to, ALPHANUMERIC);
    }
    return promising;
  }

  private void searchDigits(byte[] data, int from, int at, int lead, int to) {
    int digits = lead - at;
    byte before = at > from ? data[at - 1] : (byte) ' ';
    if (before == '+') {
      tryInternationalPhone(data, at - 1, to);
    }
    if (digits <= LONGEST_LEAD) {
      tryForms(AFTER_DIGITS[digits], data, at, to);
    } else if (ends(data, lead, to)) {
      tryBareCard(data, at, lead);
    }
    int earlier = at - 1 > from ? Ascii.kind(data[at - 2]) : 0;
    // After a word and a slash, as in Firefox/128.0.0.1, comes a version.
    boolean version = before == '/' && (earlier & Ascii.LETTER) != 0;
    if (digits <= 3 && data[lead] == '.' && !version) {
      tryAddress(data, at, to);
    }

    if ((earlier & Ascii.DIGIT) == 0) {
      tryNationalPhone(data, before == '(' ? at - 1 : at, at, to);
    }
  }

  private void searchCapitals(byte[] data, int at, int to) {
    int capitals = Ascii.skip(data, at, to, Ascii.UPPER) - at;
    if (capitals > 0 && capitals <= LONGEST_LEAD) {
      tryForms(AFTER_CAPITALS[capitals], data, at, to);
    }
    if (to - at >= SHORTEST_IBAN && seen.lacks(IBAN) && fits("AA##", data, at, to)) {
      String rest =
          Ascii.text(data, at, Math.min(to, at + LONGEST_IBAN_IN_GROUPS)).replace(" ", "");
      IBANValidator.Validator country = IBANValidator.getInstance().getValidator(rest);
      int length = country == null ? 0 : Math.min(country.getIbanLength(), rest.length());
      note(IBAN, ValueTests.is(IBAN, rest.substring(0, length)));
    }
  }

  private void tryForms(Form[] forms, byte[] data, int at, int to) {
    for (Form form : forms) {
      int end = at + form.template().length();
      if (!fits(form.template(), data, at, to) || !ends(data, end, to)) {
        continue;
      }
      if (form.gamble() == null && seen.lacks(form.dataClass())) {
        note(form.dataClass(), form.dataClass() == PHONE || passes(form, data, at, end));
      } else if (form.gamble() != null && seen.isOpen(form.gamble())) {
        promising = true;
        seen.add(form.gamble(), passes(form, data, at, end));
      }
    }
  }

  private void tryBareCard(byte[] data, int from, int to) {
    if (to - from >= SHORTEST_CARD && to - from <= LONGEST_CARD && seen.isOpen(Gamble.BARE_CARD)) {
      promising = true;
      boolean issued = data[from] >= '2' && data[from] <= '6';
      if (issued) {
        seen.add(Gamble.BARE_CARD, ValueTests.is(CARD, Ascii.text(data, from, to)));
      }
    }
  }

  private void tryInternationalPhone(byte[] data, int from, int to) {
    int end = endOfPhone(data, from + 1, to);
    if (end - from > SHORTEST && seen.lacks(PHONE)) {
      note(PHONE, Phones.isInternational(Ascii.text(data, from, end)));
    }
  }

  private void tryNationalPhone(byte[] data, int from, int firstDigit, int to) {
    if (to - from < SHORTEST_NATIONAL_PHONE
        || !seen.isOpen(Gamble.NATIONAL_PHONE)
        || isDate(data, from, to)) {
      return;
    }
    int end = endOfPhone(data, from, to);
    boolean grouped = Ascii.skip(data, from, end, Ascii.DIGIT) < end;
    if (grouped && end - from >= SHORTEST_NATIONAL_PHONE && (end == to || data[end] != ':')) {
      promising = true;
      if (data[firstDigit] == '0') {
        seen.add(Gamble.NATIONAL_PHONE, Phones.isNational(Ascii.text(data, from, end)));
      }
    }
  }

  private static boolean isDate(byte[] data, int from, int to) {
    return fits("####-##-##", data, from, to)
        || fits("##_##_####", data, from, to)
        || fits("##/##/####", data, from, to);
  }

  private void tryAddress(byte[] data, int from, int to) {
    int first = Ascii.skip(data, from, to, ALPHANUMERIC);
    byte mark = data[first];
    int marks = 0;
    int end = first;
    while (end < to && data[end] == mark && end - from < LONGEST_IP) {
      end = Ascii.skip(data, end + 1, to, ALPHANUMERIC);
      marks++;
    }
    end -= data[end - 1] == '.' ? 1 : 0;
    if (marks >= 3 && seen.lacks(IP_ADDRESS)) {
      note(IP_ADDRESS, ValueTests.is(IP_ADDRESS, Ascii.text(data, from, end)));
    }
  }

  private void note(StandardClass dataClass, boolean found) {
    promising = true;
    if (found) {
      seen.add(dataClass);
    }
  }

  private static boolean passes(Form form, byte[] data, int from, int to) {
    return ValueTests.is(form.dataClass(), Ascii.text(data, from, to));
  }

  private static int endOfPhone(byte[] data, int from, int to) {
    int end = from;
    for (int at = from; at < Math.min(to, from + LONGEST_PHONE); at++) {
      if (Bytes.isDigit(data[at])) {
        end = at + 1;
      } else if (" -./()".indexOf(data[at]) < 0 || at - end > 1) {
        break;
      }
    }
    return end;
  }

  /** Whether the place is within a decimal number or a longer code. */
  private static boolean continuesNumber(byte[] data, int from, int at) {
    return at - 1 > from && Ascii.is(data[at - 1], Ascii.JOINER) && Bytes.isDigit(data[at - 2]);
  }

  private static boolean ends(byte[] data, int end, int to) {
    if (end == to) {
      return true;
    }
    boolean digitNext = end + 1 < to && Bytes.isDigit(data[end + 1]);
    boolean extension = digitNext && Ascii.is(data[end], Ascii.LOWER);
    boolean goesOn = Ascii.is(data[end], Ascii.JOINER) && digitNext;
    return extension || !(goesOn || Ascii.is(data[end], ALPHANUMERIC));
  }

  private static boolean fits(String template, byte[] data, int from, int to) {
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

  private static boolean fits(char wanted, byte found) {
    return switch (wanted) {
      case '#' -> Bytes.isDigit(found);
      case 'A' -> Ascii.is(found, Ascii.UPPER);
      case '_' -> found == ' ' || found == '-' || found == '.';
      default -> found == wanted;
    };
  }

  private static Form[][] byLead(char kind) {
    return IntStream.rangeClosed(0, LONGEST_LEAD)
        .mapToObj(
            lead ->
                FORMS.stream()
                    .filter(
                        form -> form.template().matches(kind + "{" + lead + "}[^" + kind + "].*"))
                    .toArray(Form[]::new))
        .toArray(Form[][]::new);
  }
}
