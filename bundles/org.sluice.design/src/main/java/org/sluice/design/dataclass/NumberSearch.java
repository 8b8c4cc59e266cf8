package org.sluice.design.dataclass;

import static org.sluice.design.dataclass.NumberForm.LONGEST_LEAD;
import static org.sluice.design.dataclass.NumberForm.fits;
import static org.sluice.design.dataclass.StandardClass.CARD;
import static org.sluice.design.dataclass.StandardClass.IBAN;
import static org.sluice.design.dataclass.StandardClass.IP_ADDRESS;
import static org.sluice.design.dataclass.StandardClass.PHONE;

import java.util.Locale;
import java.util.UUID;
import java.util.function.Predicate;
import org.apache.commons.validator.routines.IBANValidator;
import org.sluice.design.dataclass.Sightings.Gamble;
import org.sluice.engine.batch.Bytes;

/** Finds the numbers of cards, accounts, people, telephones and machines in text. */
final class NumberSearch {

  /** The forms that start with so many digits, and those that start with so many capitals. */
  private static final NumberForm[][] AFTER_DIGITS = NumberForm.byLead('#');

  private static final NumberForm[][] AFTER_CAPITALS = NumberForm.byLead('A');

  private static final String UUID = "********-****-****-****-************";
  private static final int SHORTEST = 8;
  private static final int SHORTEST_CARD = 13;
  private static final int LONGEST_CARD = 19;
  private static final int LONGEST_BARE_PHONE = 11;
  private static final int IBAN_GROUP = 4;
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
      if (fits(UUID, data, at, to)) {
        // Among millions of them, some have a part that passes any check.
        at = Ascii.find(data, at + UUID.length(), to, ALPHANUMERIC);
        continue;
      }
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
    } else {
      tryBare(data, at, lead, to);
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
    if (to - at >= SHORTEST_IBAN
        && seen.lacks(IBAN)
        && fits("##", data, at + 2, to)
        && Ascii.is(data[at + 1], Ascii.UPPER | Ascii.LOWER)) {
      note(IBAN, isIban(data, at, Math.min(to, at + LONGEST_IBAN_IN_GROUPS)));
    }
  }

  private static boolean isIban(byte[] data, int from, int to) {
    String gap = data[from + IBAN_GROUP] == '-' ? "-" : " ";
    String rest = Ascii.text(data, from, to).replace(gap, "").toUpperCase(Locale.ROOT);
    IBANValidator.Validator country = IBANValidator.getInstance().getValidator(rest);
    if (country == null || rest.length() < country.getIbanLength()) {
      return false;
    }
    // Of millions of hexadecimal ids, some start with an IBAN in small letters.
    int word = Ascii.skip(data, from, to, ALPHANUMERIC) - from;
    boolean delimited = (word == IBAN_GROUP && gap.isBlank()) || word == country.getIbanLength();
    return (delimited || Ascii.is(data[from], Ascii.UPPER))
        && ValueTests.is(IBAN, rest.substring(0, country.getIbanLength()));
  }

  private void tryForms(NumberForm[] forms, byte[] data, int at, int to) {
    for (NumberForm form : forms) {
      int end = at + form.template().length();
      if (!fits(form.template(), data, at, to) || !ends(data, end, to)) {
        continue;
      }
      if (form.gamble() != null) {
        gamble(form.gamble(), data, at, end, form::passes);
      } else if (seen.lacks(form.dataClass())) {
        note(form.dataClass(), form.passes(Ascii.text(data, at, end)));
      }
    }
  }

  /** Tries a run of digits that is longer than any form's first group. */
  private void tryBare(byte[] data, int from, int lead, int to) {
    // China's check digit may be an X.
    int end = lead < to && data[lead] == 'X' ? lead + 1 : lead;
    if (end - from > LONGEST_CARD || !ends(data, end, to)) {
      return;
    }
    gamble(Gamble.BARE_ID, data, from, end, NationalIds::isOfAnyScheme);
    if (end - from >= SHORTEST_NATIONAL_PHONE && end - from <= LONGEST_BARE_PHONE) {
      gamble(Gamble.BARE_PHONE, data, from, end, Phones::isBare);
    } else if (end - from >= SHORTEST_CARD) {
      promising |= seen.isOpen(Gamble.BARE_CARD, end - from);
      if (data[from] >= '2' && data[from] <= '6') {
        gamble(Gamble.BARE_CARD, data, from, end, number -> ValueTests.is(CARD, number));
      }
    }
  }

  private void gamble(Gamble gamble, byte[] data, int from, int to, Predicate<String> check) {
    if (seen.isOpen(gamble, to - from)) {
      promising = true;
      seen.add(gamble, to - from, check.test(Ascii.text(data, from, to)));
    }
  }

  private void tryInternationalPhone(byte[] data, int from, int to) {
    int end = endOfPhone(data, from + 1, to);
    if (end - from > SHORTEST && seen.lacks(PHONE)) {
      note(PHONE, Phones.isInternational(Ascii.text(data, from, end)));
    }
  }

  private void tryNationalPhone(byte[] data, int from, int firstDigit, int to) {
    if (to - from < SHORTEST_NATIONAL_PHONE || !seen.lacks(PHONE) || isDate(data, from, to)) {
      return;
    }
    int end = endOfPhone(data, from, to);
    boolean grouped = Ascii.skip(data, from, end, Ascii.DIGIT) < end;
    if (grouped && end - from >= SHORTEST_NATIONAL_PHONE && (end == to || data[end] != ':')) {
      promising |= seen.isOpen(Gamble.NATIONAL_PHONE, end - from);
      if (data[firstDigit] == '0' || data[from] == '(') {
        gamble(Gamble.NATIONAL_PHONE, data, from, end, Phones::isNational);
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

  private static int endOfPhone(byte[] data, int from, int to) {
    int end = from;
    for (int at = from; at < Math.min(to, from + LONGEST_PHONE); at++) {
      if (Bytes.isDigit(data[at])) {
        end = at + 1;
      } else if (" -./()".indexOf(data[at]) < 0 || at - end > 2) {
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
}
