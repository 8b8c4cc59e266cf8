package org.sluice.design.guide;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sluice.design.job.DraftField;
import org.sluice.design.job.FieldDefinition;
import org.sluice.design.job.FieldValue;
import org.sluice.design.job.RecordField;
import org.sluice.design.rule.FunctionCall;
import org.sluice.design.rule.RuleSubject;
import org.sluice.engine.fake.FakeKind;
import org.sluice.engine.plan.DataType;
import org.sluice.engine.plan.Kind;

/** The kinds of invented value that New Test Data Job offers ready-made. */
public enum Generator {
  ID("Row number", "ROWID=\"1,1\"", DataType.WHOLE_NUMBER, "ID"),
  NAME("Full name", FakeKind.NAME, "(FULL_?|CUSTOMER_|PATIENT_|CONTACT_)?NAME"),
  FIRST_NAME("First name", FakeKind.FIRST_NAME, ".*(FIRST|GIVEN|FORE)_?NAME"),
  LAST_NAME("Last name", FakeKind.LAST_NAME, ".*(LAST|FAMILY|SUR)_?NAME"),
  EMAIL("E-mail address", FakeKind.EMAIL, ".*E_?MAIL(_ADDRESS)?"),
  PHONE("Phone number", FakeKind.PHONE, ".*(PHONE|MOBILE)(_NO|_NUMBER)?"),
  QUANTITY("Whole number", "SET={[1,100]}", DataType.WHOLE_NUMBER, "AGE|QTY|QUANTITY"),
  AMOUNT("Amount", "SET={[1.00,1000.00]}", DataType.NUMERIC, "AMOUNT|PRICE|TOTAL"),
  DAY("Date", "SET={[2020-01-01,2029-12-31]}", DataType.ISO_DATE, ""),
  BORN("Date of birth", "SET={[1940-01-01,2009-12-31]}", DataType.ISO_DATE, "BORN|DOB|.*BIRTH.*"),
  CHOICE("One of a list", "SET={red, green, blue}", null, ""),
  STREET("Street address", FakeKind.ADDRESS, "STREET|(STREET_)?ADDRESS"),
  CITY("City", FakeKind.CITY, "(.*_)?(CITY|TOWN)"),
  STATE("US state", FakeKind.STATE, "STATE"),
  ZIP("ZIP code", FakeKind.ZIP, "ZIP(_?CODE)?|POST(AL)?_?CODE"),
  COUNTRY("Country", FakeKind.COUNTRY, "(.*_)?COUNTRY"),
  COMPANY("Company", FakeKind.COMPANY, "(COMPANY|EMPLOYER)(_NAME)?"),
  JOB("Job title", FakeKind.JOB, "JOB(_TITLE)?|OCCUPATION"),
  USERNAME("User name", FakeKind.USERNAME, "USER_?NAME|LOGIN"),
  CARD("Card number", "ccn_gen()", null, "(.*_)?CARD(_NO|_NUMBER)?\\d*"),
  SSN("Social Security number", "natid_gen_us()", null, "SSN"),
  IP_ADDRESS("IP address", FakeKind.IP_ADDRESS, "IP(_ADDRESS)?"),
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

  Generator(String wording, FakeKind kind, String usualNames) {
    this(wording, fake(kind), null, usualNames);
  }

  private static String fake(FakeKind kind) {
    return "fake(\"" + kind.word() + "\")";
  }

  /** The start of a rule, with the kind of stand-in that the name of its field suggests. */
  public static FunctionCall suit(FunctionCall start, RuleSubject subject) {
    if (!start.arguments().equals(List.of(FakeKind.NAME.word()))) {
      return start;
    }
    return subject.shown().stream()
        .flatMap(field -> namedLike(RecordField.nameIn(field.name())))
        .flatMap(
            generator ->
                Stream.of(FakeKind.values()).filter(kind -> fake(kind).equals(generator.value)))
        .map(kind -> FunctionCall.of(start.function(), kind.word()))
        .findFirst()
        .orElse(start);
  }

  private static Stream<Generator> namedLike(String name) {
    return Stream.of(values()).filter(generator -> generator.usualNames.matcher(name).matches());
  }

  public String wording() {
    return wording;
  }

  FieldDefinition field(String name) {
    return FieldDefinition.of(name, FieldValue.of(value)).withType(type);
  }

  /** The generator that a field's name suggests, if its values suit the field's type. */
  static Optional<Generator> suggestedBy(DraftField field) {
    return namedLike(field.name())
        .filter(generator -> generator.suits(field.type().dataType()))
        .findFirst();
  }

  private boolean suits(DataType other) {
    boolean losesDecimals = type == DataType.NUMERIC && other == DataType.WHOLE_NUMBER;
    return other.kind() == Kind.TEXT
        || (type != null && type.kind() == other.kind() && !losesDecimals);
  }
}
