package org.sluice.design.discover;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.sluice.engine.plan.Input;
import org.sluice.engine.plan.Kind;
import org.sluice.engine.plan.ValueType;
import org.sluice.engine.store.ColumnType;
import org.sluice.engine.store.ValueKind;

/** Reads a sketch's records as a run would, and gives its fields the types that they show. */
final class Discoverer {
  /** These mean NULL wherever they stand; NA may as well be Namibia. */
  private static final Set<String> PLAINLY_NULL = Set.of("\\N", "NULL", "null", "(null)");

  private final DataSource source;
  private final Hints hints;
  private final List<String> presumptions = new ArrayList<>();
  private final List<String> remarks = new ArrayList<>();
  private final List<OpenDate> openDates = new ArrayList<>();
  private final Sketch sketch;
  private Conventions conventions;
  private Census census;

  Discoverer(DataSource source, Hints hints) {
    this.source = source;
    this.hints = hints;
    sketch = Sketch.of(source, hints, this::note);
    conventions =
        sketch.layout().conventions().withSpelling(requireNonNullElse(hints.nullText(), ""), false);
    census = new Census(source, new SourceLayout(conventions, sketch.layout().fields()), hints);
  }

  Discovery discover() {
    Format format = conventions.format();
    if ((format.isText() || format.isSpreadsheet()) && census.endsWithTotals()) {
      conventions = conventions.withTotalsRow();
      census = census(conventions);
      note("the last row holds totals, so the layout drops it with /INSKIP_LAST=1");
    }
    if (sketch.headerLine() != Input.NO_HEADER && conventions.skip() == 0) {
      dropUnits();
    }
    if (hints.nullText() == null && !format.isDatabase()) {
      nullSpelling().ifPresent(this::readAsNull);
    }
    census.faults().ifPresent(remarks::add);
    if (format == Format.FIXED && census.columns().size() > 1 && census.hasBlankRecord()) {
      note("lines of only blanks are read as records");
    }
    DecimalMark mark = DecimalMark.of(conventions, census.columns(), hints.decimalComma());
    List<SourceField> fields =
        IntStream.range(0, sketch.layout().fields().size())
            .mapToObj(index -> typed(index, mark))
            .toList();
    return new Discovery(
        new SourceLayout(
            conventions.withSpelling(conventions.nullText(), mark == DecimalMark.COMMA), fields),
        census.rows(),
        sketch.headerLine(),
        sketch.lines(),
        openDates,
        presumptions,
        remarks,
        census.records(),
        census.isWhole() && sketch.whole() && !source.isLongPipe());
  }

  private Census census(Conventions other) {
    return new Census(source, new SourceLayout(other, sketch.layout().fields()), hints);
  }

  /**
   * A row of units has words in the columns that otherwise hold numbers or dates, and nothing else.
   */
  private void dropUnits() {
    List<Integer> worded = census.columnsWithUnits();
    if (!worded.isEmpty()) {
      Conventions other = conventions.withStart(conventions.headerLine(), 2);
      Census again = census(other);
      if (worded.stream().map(again.columns()::get).allMatch(Discoverer::isTypedButForNulls)) {
        conventions = other;
        census = again;
        note("the row under the header holds units, so the layout drops it with /INSKIP=2");
      }
    }
  }

  /**
   * The word that keeps most columns from being numbers or dates, unless text could mean it too.
   */
  private Optional<String> nullSpelling() {
    return ColumnStudy.NULL_SPELLINGS.stream()
        .filter(
            word ->
                PLAINLY_NULL.contains(word)
                    || columnsWith(word).allMatch(Discoverer::isTypedButForNulls))
        .filter(
            word ->
                columnsWith(word)
                    .anyMatch(column -> word.equals("\\N") || isTypedButForNulls(column)))
        .max(Comparator.comparingLong(word -> columnsWith(word).count()));
  }

  private Stream<ColumnStudy> columnsWith(String word) {
    return census.columns().stream().filter(column -> column.nullSpellings().containsKey(word));
  }

  private static boolean isTypedButForNulls(ColumnStudy column) {
    return Stream.of(Notation.values()).anyMatch(column::fitsButForNulls);
  }

  /** In quotes or among blanks the word would still be text, and then nothing is gained. */
  private void readAsNull(String word) {
    Conventions other = conventions.withSpelling(word, false);
    Census again = census(other);
    if (again.columns().stream().filter(column -> column.nullSpellings().containsKey(word)).count()
        < columnsWith(word).count()) {
      conventions = other;
      census = again;
      note(word + " is read as NULL");
    }
  }

  private SourceField typed(int index, DecimalMark mark) {
    SourceField field = sketch.layout().fields().get(index);
    ColumnStudy column = census.columns().get(index);
    ColumnType declared =
        sketch.declared().isEmpty() ? ColumnType.VARYING : sketch.declared().get(index);
    Format format = conventions.format();
    var choice = new TypeChoice(column, field.name(), format, mark);
    ValueType type = choice.type(declared.kind(), hints.dayOrder());
    boolean open = choice.isOpenDate(declared.kind());
    if (open) {
      openDates.add(
          new OpenDate(index, census.examples(index).stream().findFirst().orElse("01/02/2024")));
    }
    if (type.kind() == Kind.TEXT) {
      Optional<String> reason =
          open
              ? Optional.of(
                  "each of its dates can be read with the day or the month first; state which comes first")
              : TextReasons.of(column, census.examples(index), format, mark);
      reason.ifPresent(
          why -> remarks.add(source.name() + ": " + field.name() + " stays text: " + why));
    }
    if (type.kind() == Kind.NUMBER && choice.mayBeDayNumbers(census.examples(index))) {
      remarks.add(
          source.name()
              + ": "
              + field.name()
              + " is read as numbers; if they are a spreadsheet's dates, save them with a date format");
    }
    return declared(field, declared, column).withType(type);
  }

  /** Only the sizes that somebody chose are worth stating: those of text and of decimals. */
  private static SourceField declared(SourceField field, ColumnType type, ColumnStudy column) {
    if (type.declaration().isEmpty()) {
      String kinds =
          column.kinds().stream()
              .map(kind -> kind.name().toLowerCase(Locale.ROOT))
              .collect(Collectors.joining(", "));
      return field.withSourceType(kinds, null);
    }
    boolean decimal = type.kind() == ValueKind.DECIMAL && type.size() > 0 && type.scale() >= 0;
    boolean text = type.kind() == ValueKind.TEXT || type.kind() == ValueKind.PADDED_TEXT;
    boolean sized = (decimal || text) && type.size() > 0 && type.declaration().contains("(");
    // SIZE is a width: that of a number has room for its sign and its point.
    int width = decimal ? type.size() + (type.scale() > 0 ? 2 : 1) : type.size();
    return field
        .withPlace(field.position(), sized ? width : null)
        .withSourceType(type.declaration(), decimal && sized ? type.scale() : null);
  }

  private void note(String sentence) {
    presumptions.add(source.name() + ": " + sentence);
  }
}
