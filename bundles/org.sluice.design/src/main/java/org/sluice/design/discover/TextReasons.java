package org.sluice.design.discover;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.sluice.design.discover.ColumnStudy.Trait;
import org.sluice.engine.plan.Kind;
import org.sluice.engine.store.ValueKind;

/** Says why a column that looks like numbers or dates stays text. It never quotes a value. */
final class TextReasons {
  private static final String DAY = "[0-3]?\\d";
  private static final Pattern SHORT_YEAR =
      Pattern.compile(DAY + "[./ -](" + DAY + "|\\p{L}{3})[./ -]\\d{2}( .*)?");
  private static final Pattern DATE_LIKE =
      Pattern.compile("(\\d{4}([./-]" + DAY + "){2}|(" + DAY + "[./-]){2}\\d{4})([ T].*)?");
  private static final Pattern DRESS = Pattern.compile("[\\p{Sc}%()−'’\\h]|-$");

  private static final String AMOUNT = "\\d{1,3}([\\d.,]|[\\h'’]\\d{3})*+";
  private static final Pattern DRESSED_NUMBER =
      Pattern.compile(
          "(?U)[-−+(]?(\\p{Sc}|[A-Z]{3}\\h)?\\h?[-−]?"
              + AMOUNT
              + "\\h?(\\p{Sc}|%|(?<=\\h)[A-Z]{3})?[-)]?");

  private TextReasons() {}

  /**
   * Empty for plain text, and for codes.
   *
   * @param examples some of the column's values
   */
  static Optional<String> of(
      ColumnStudy column, List<String> examples, Format format, DecimalMark mark) {
    return ofNumbers(column, format, mark)
        .or(() -> ofExceptions(column, format))
        .or(() -> ofLooks(column, examples));
  }

  private static Optional<String> ofNumbers(ColumnStudy column, Format format, DecimalMark mark) {
    if (column.has(Trait.CODE) || format.isDatabase()) {
      return Optional.empty();
    }
    if (mark.leavesOpen(column)) {
      return Optional.of(
          "the mark in its numbers may stand before decimals or thousands; state the decimal point");
    }
    if (format == Format.JSON && column.fits(Notation.POINT)) {
      return Optional.of("its numbers are strings; give it a number type to sort or add them");
    }
    boolean otherMark =
        column.fits(mark == DecimalMark.COMMA ? Notation.DOLLARS : Notation.COMMA)
            && !column.fits(mark.notation());
    return otherMark
        ? Optional.of("its numbers do not have the layout's decimal point")
        : Optional.empty();
  }

  private static Optional<String> ofExceptions(ColumnStudy column, Format format) {
    if (format.isDatabase()
        && Set.of(ValueKind.TEXT, ValueKind.PADDED_TEXT).containsAll(column.kinds())) {
      return Optional.empty();
    }
    String place = format.isDatabase() ? "record " : "line ";
    if (!column.nullSpellings().isEmpty()
        && Stream.of(Notation.values()).anyMatch(column::fitsButForNulls)) {
      Map.Entry<String, Long> first = column.nullSpellings().entrySet().iterator().next();
      return Optional.of(
          place
              + first.getValue()
              + " has "
              + first.getKey()
              + "; if that means NULL, state it as the NULL spelling");
    }
    return column
        .nearMiss()
        .filter(miss -> miss.notation().kind() != Kind.NUMBER || !column.has(Trait.CODE))
        .map(
            miss ->
                "the value on "
                    + place
                    + miss.line()
                    + " is not "
                    + miss.notation().kind().phrase()
                    + " spelt like the others");
  }

  private static Optional<String> ofLooks(ColumnStudy column, List<String> examples) {
    if (examples.isEmpty() || Stream.of(Notation.values()).anyMatch(column::fits)) {
      return Optional.empty();
    }
    if (examples.stream().allMatch(SHORT_YEAR.asMatchPredicate())) {
      return Optional.of(
          "its dates have two-digit years; give it a date type with a FORMAT such as \"%d/%m/%y\"");
    }
    if (examples.stream().allMatch(DATE_LIKE.asMatchPredicate())) {
      return Optional.of("no one order of day, month and year reads all its dates");
    }
    return examples.stream().allMatch(DRESSED_NUMBER.asMatchPredicate())
            && examples.stream().anyMatch(DRESS.asPredicate())
            && !column.has(Trait.CODE)
        ? Optional.of("its numbers have a unit, a sign or a grouping that no number type reads")
        : Optional.empty();
  }
}
