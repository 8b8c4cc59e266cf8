package org.sluice.lang.catalog;

import java.util.List;
import org.sluice.engine.plan.DataType;

/** A type that a script can name. */
public record TypeName(DataType type, String help, List<String> otherNames) implements Entry {
  public static final Vocabulary<TypeName> ALL =
      new Vocabulary<>(
          List.of(
              of(DataType.ASCII, "Text, which is the default."),
              of(DataType.NUMERIC, "An exact decimal number."),
              of(DataType.WHOLE_NUMBER, "A number without decimals.", "WHOLE"),
              of(DataType.CURRENCY, "An amount, written like $1,234.50."),
              of(DataType.ISO_DATE, "A date, written like 2021-03-09."),
              of(DataType.AMERICAN_DATE, "A date, written like 03/09/2021."),
              of(DataType.EUROPEAN_DATE, "A date, written like 09.03.2021."),
              of(DataType.ISO_TIME, "A time of day, in the ISO spelling."),
              of(DataType.AMERICAN_TIME, "A time of day, in the American spelling."),
              of(DataType.EUROPEAN_TIME, "A time of day, in the European spelling."),
              of(DataType.ISO_TIMESTAMP, "An ISO date with a time of day."),
              of(DataType.AMERICAN_TIMESTAMP, "An American date with a time of day."),
              of(DataType.EUROPEAN_TIMESTAMP, "A European date with a time of day."),
              of(DataType.UTF8, "Text; /CHARSET decides its encoding."),
              of(DataType.UTF16_UNICODE, "Text; /CHARSET decides its encoding."),
              of(DataType.EBCDIC, "Text; /CHARSET decides its encoding."),
              of(DataType.ALPHA, "Text, meant to be letters."),
              of(DataType.ALPHA_DIGIT, "Text, meant to be letters and digits."),
              of(DataType.DIGIT, "Text, meant to be digits."),
              of(DataType.UPPERCASE, "Text, meant to be capital letters.", "UPPER"),
              of(DataType.LOWERCASE, "Text, meant to be small letters.", "LOWER"),
              of(DataType.IP_ADDRESS, "Text, meant to be an IP address."),
              of(DataType.BOOLEAN, "A truth value, carried unchanged."),
              of(DataType.BINARY, "Bytes, carried unchanged.")));

  private static TypeName of(DataType type, String help, String... otherNames) {
    return new TypeName(type, help, List.of(otherNames));
  }

  @Override
  public String name() {
    return type.name();
  }
}
