package org.sluice.design.discover;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sluice.design.discover.ColumnStudy.Trait;
import org.sluice.engine.plan.DataType;
import org.sluice.engine.plan.Kind;
import org.sluice.engine.plan.ValueType;
import org.sluice.engine.store.ValueKind;
import org.sluice.stores.value.ValueKinds;

/** Chooses the type of one column. Where two readings differ and both are possible, it is text. */
final class TypeChoice {
  /** Digits under these names identify something, even if the sample has no leading zero. */
  private static final Pattern CODE_NAME =
      Pattern.compile(
          "(^|_)(ZIP|ZIPCODE|POSTCODE|POSTALCODE|POSTAL_CODE|PLZ|PHONE|TELEPHONE|TEL|MOBILE|FAX|SSN|IBAN|ISBN|EAN|UPC|PIN)(_(NO|NR|NUMBER|CODE|\\d))?$");

  private static final Pattern DATE_NAME =
      Pattern.compile("DATE|DATUM|BIRTH|BORN|(^|_)(DOB|DT|ON|DAY)$");
  private static final Pattern DAY_NUMBER = Pattern.compile("[1-5]\\d{4}([.,]\\d+)?");

  /** The days from 2009 to 2036. */
  private static final Pattern RECENT_DAY_NUMBER = Pattern.compile("4\\d{4}([.,]\\d+)?");

  private static final String COMPACT_DATE = "%Y%m%d";

  private final ColumnStudy column;
  private final String name;
  private final Format format;
  private final DecimalMark mark;

  TypeChoice(ColumnStudy column, String name, Format format, DecimalMark mark) {
    this.column = column;
    this.name = name;
    this.format = format;
    this.mark = mark;
  }

  /**
   * The type that the source states for the column or its values, if they bear it out; else the one
   * that their spelling shows.
   *
   * @param order null if the user has not said
   */
  ValueType type(ValueKind declared, @Nullable DayOrder order) {
    Set<ValueKind> kinds = declared == ValueKind.VARYING ? column.kinds() : Set.of(declared);
    return stated(kinds)
        .or(() -> takesNumbers(kinds) ? number() : Optional.empty())
        .or(() -> takesDates(kinds) ? moment(order) : Optional.empty())
        .orElse(
            ValueType.of(
                format.isNested() || column.has(Trait.NOT_ASCII) ? DataType.UTF8 : DataType.ASCII));
  }

  /** Whether its dates read both with the day first and with the month first. */
  boolean isOpenDate(ValueKind declared) {
    return takesDates(Set.of(declared))
        && column.fits(Notation.AMERICAN_TIMESTAMP)
        && column.fits(Notation.EUROPEAN_TIMESTAMP)
        && !column.fits(Notation.ISO_TIMESTAMP);
  }

  /**
   * Whether its values could be a spreadsheet's numbers for dates, of which its name, if any,
   * speaks.
   */
  boolean mayBeDayNumbers(List<String> examples) {
    boolean nameless = name.matches("FIELD_\\d+");
    return (nameless || DATE_NAME.matcher(name).find())
        && !examples.isEmpty()
        && examples.stream()
            .allMatch((nameless ? RECENT_DAY_NUMBER : DAY_NUMBER).asMatchPredicate());
  }

  /** Whether digits in it are better kept as they are spelt. */
  private boolean isCode() {
    return column.has(Trait.CODE) || CODE_NAME.matcher(name).find();
  }

  private Optional<ValueType> stated(Set<ValueKind> kinds) {
    if (kinds.isEmpty()) {
      return Optional.empty();
    }
    if (kinds.stream().allMatch(ValueKinds::isNumber)) {
      boolean whole = kinds.equals(Set.of(ValueKind.INTEGER)) && !column.has(Trait.POINT);
      return ifBorneOut(Notation.POINT)
          .map(_ -> ValueType.of(whole ? DataType.WHOLE_NUMBER : DataType.NUMERIC));
    }
    if (kinds.stream().anyMatch(ValueKinds::isTimestamp)) {
      return ifBorneOut(Notation.ISO_TIMESTAMP);
    }
    return kinds.size() > 1 ? Optional.empty() : stated(kinds.iterator().next());
  }

  private Optional<ValueType> stated(ValueKind kind) {
    if (kind == ValueKind.BOOLEAN || kind == ValueKind.BINARY) {
      return Optional.of(
          ValueType.of(kind == ValueKind.BOOLEAN ? DataType.BOOLEAN : DataType.BINARY));
    }
    return kind == ValueKind.DATE
        ? ifBorneOut(Notation.ISO_DATE)
        : kind == ValueKind.TIME ? ifBorneOut(Notation.TIME) : Optional.empty();
  }

  private Optional<ValueType> ifBorneOut(Notation notation) {
    return column.isEmpty() || column.fits(notation)
        ? Optional.of(notation.type())
        : Optional.empty();
  }

  /** In a database and in JSON, digits are text only if somebody meant them to be. */
  private boolean takesNumbers(Set<ValueKind> kinds) {
    return !format.isDatabase()
        && (format != Format.JSON || kinds.stream().anyMatch(ValueKinds::isNumber));
  }

  /** A date type would turn a database's text into dates in a copy of it. */
  private boolean takesDates(Set<ValueKind> kinds) {
    return !format.isDatabase()
        || (format == Format.ODBC && kinds.stream().anyMatch(ValueKinds::isTemporal));
  }

  private Optional<ValueType> number() {
    if (column.has(Trait.EIGHT_DIGITS)
        && column.fits(Notation.POINT)
        && column.fits(Notation.ISO_DATE)
        && DATE_NAME.matcher(name).find()) {
      return Optional.of(new ValueType(DataType.ISO_DATE, COMPACT_DATE, false));
    }
    if (isCode() || mark.leavesOpen(column)) {
      return Optional.empty();
    }
    if (column.fits(mark.notation())) {
      boolean decimals =
          column.has(mark == DecimalMark.COMMA ? Trait.COMMA : Trait.POINT)
              || column.has(Trait.EXPONENT);
      return Optional.of(ValueType.of(decimals ? DataType.NUMERIC : DataType.WHOLE_NUMBER));
    }
    boolean dollars =
        mark != DecimalMark.COMMA && column.has(Trait.DOLLAR) && column.fits(Notation.DOLLARS);
    return dollars ? Optional.of(Notation.DOLLARS.type()) : Optional.empty();
  }

  /** The parsers also take 10.25 for a time and 20240131 for a date, which proves nothing. */
  private Optional<ValueType> moment(@Nullable DayOrder order) {
    if (column.fits(Notation.POINT) || column.fits(Notation.COMMA)) {
      return Optional.empty();
    }
    boolean clock = column.has(Trait.COLON);
    if (clock && column.fits(Notation.TIME)) {
      return Optional.of(Notation.TIME.type());
    }
    List<Notation> fitting =
        Stream.of(Notation.values())
            .filter(
                each -> each.kind() == (clock ? Kind.TIMESTAMP : Kind.DATE) && column.fits(each))
            .toList();
    if (fitting.isEmpty() || !isOpenDate(ValueKind.DATE)) {
      return fitting.stream().findFirst().map(Notation::type);
    }
    return Optional.ofNullable(order)
        .map(
            known ->
                (known == DayOrder.MONTH_FIRST ? fitting.getFirst() : fitting.getLast()).type());
  }
}
