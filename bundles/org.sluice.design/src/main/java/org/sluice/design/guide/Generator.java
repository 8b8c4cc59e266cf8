package org.sluice.design.guide;

import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sluice.design.job.DraftField;
import org.sluice.design.job.FieldDefinition;
import org.sluice.design.job.FieldValue;
import org.sluice.engine.plan.DataType;
import org.sluice.engine.plan.Kind;

/** The kinds of invented value that New Test Data Job offers ready-made. */
public enum Generator {
  ID("Row number", "ROWID=\"1,1\"", DataType.WHOLE_NUMBER, "ID"),
  NAME("Full name", fake("name"), null, "(FULL_?|CUSTOMER_|PATIENT_|CONTACT_)?NAME"),
  FIRST_NAME("First name", fake("first_name"), null, ".*(FIRST|GIVEN|FORE)_?NAME"),
  LAST_NAME("Last name", fake("last_name"), null, ".*(LAST|FAMILY|SUR)_?NAME"),
  EMAIL("E-mail address", fake("email"), null, ".*E_?MAIL(_ADDRESS)?"),
  PHONE("Phone number", fake("phone"), null, ".*(PHONE|MOBILE)(_NO|_NUMBER)?"),
  QUANTITY("Whole number", "SET={[1,100]}", DataType.WHOLE_NUMBER, "AGE|QTY|QUANTITY"),
  AMOUNT("Amount", "SET={[1.00,1000.00]}", DataType.NUMERIC, "AMOUNT|PRICE|TOTAL"),
  DAY("Date", "SET={[2020-01-01,2029-12-31]}", DataType.ISO_DATE, ""),
  BORN("Date of birth", "SET={[1940-01-01,2009-12-31]}", DataType.ISO_DATE, "BORN|DOB|.*BIRTH.*"),
  CHOICE("One of a list", "SET={red, green, blue}", null, ""),
  STREET("Street address", fake("address"), null, "STREET|(STREET_)?ADDRESS"),
  CITY("City", fake("city"), null, "(.*_)?(CITY|TOWN)"),
  STATE("US state", fake("state"), null, "STATE"),
  ZIP("ZIP code", fake("zip"), null, "ZIP(_?CODE)?|POST(AL)?_?CODE"),
  COUNTRY("Country", fake("country"), null, "(.*_)?COUNTRY"),
  COMPANY("Company", fake("company"), null, "(COMPANY|EMPLOYER)(_NAME)?"),
  JOB("Job title", fake("job"), null, "JOB(_TITLE)?|OCCUPATION"),
  USERNAME("User name", fake("username"), null, "USER_?NAME|LOGIN"),
  CARD("Card number", "ccn_gen()", null, "(.*_)?CARD(_NO|_NUMBER)?\\d*"),
  SSN("Social Security number", "natid_gen_us()", null, "SSN"),
  IP_ADDRESS("IP address", fake("ip_address"), null, "IP(_ADDRESS)?"),
  UUID("UUID", "uuid_gen()", null, "(.*_)?[UG]UID"),
  CODE("Random letters", "RANDOM, MIN_SIZE=6, MAX_SIZE=6", DataType.UPPERCASE, "");

  private final String wording;
  private final String value;
  private final @Nullable DataType type;
  private final Pattern usualNames;

  /** A generator without a type gives text. */
  Generator(String wording, String value, @Nullable DataType type, String usualNames) {
    this.wording = wording;
    this.value = value;
    this.type = type;
    this.usualNames = Pattern.compile(usualNames, Pattern.CASE_INSENSITIVE);
  }

  private static String fake(String kind) {
    return "fake(\"" + kind + "\")";
  }

  public String wording() {
    return wording;
  }

  FieldDefinition field(String name) {
    return FieldDefinition.of(name, FieldValue.of(value)).withType(type);
  }

  /** The generator that a field's name suggests, if its values suit the field's type. */
  static Optional<Generator> suggestedBy(DraftField field) {
    return Stream.of(values())
        .filter(generator -> generator.usualNames.matcher(field.name()).matches())
        .filter(generator -> generator.suits(field.type().dataType()))
        .findFirst();
  }

  private boolean suits(DataType other) {
    boolean losesDecimals = type == DataType.NUMERIC && other == DataType.WHOLE_NUMBER;
    return other.kind() == Kind.TEXT
        || (type != null && type.kind() == other.kind() && !losesDecimals);
  }
}
