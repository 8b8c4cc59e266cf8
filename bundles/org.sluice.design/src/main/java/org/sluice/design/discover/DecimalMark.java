package org.sluice.design.discover;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sluice.design.discover.ColumnStudy.Trait;
import org.sluice.engine.store.ValueKind;

/** What a source's numbers show of the mark before their decimals. */
enum DecimalMark {
  POINT,
  COMMA,
  /** No number shows it, though a point is what such a source would have. */
  LIKELY_POINT,
  /** No number shows it, and semicolons hint at a comma. */
  UNKNOWN;

  static DecimalMark of(
      Conventions conventions, List<ColumnStudy> columns, @Nullable Boolean statedComma) {
    if (statedComma != null) {
      return statedComma ? COMMA : POINT;
    }
    if (conventions.format() == Format.JSON || conventions.format().isDatabase()) {
      return POINT;
    }
    List<ColumnStudy> spelt =
        columns.stream()
            .filter(column -> !column.has(Trait.CODE))
            .filter(column -> column.kinds().isEmpty() || column.kinds().contains(ValueKind.TEXT))
            .toList();
    long points =
        spelt.stream()
            .filter(column -> column.fits(Notation.DOLLARS) && !column.fits(Notation.COMMA))
            .count();
    long commas =
        spelt.stream()
            .filter(
                column ->
                    column.fits(Notation.COMMA)
                        && !column.fits(Notation.POINT)
                        && column.has(Trait.COMMA))
            .count();
    boolean semicolons = conventions.separator().equals(";");
    if (points + commas == 0) {
      return semicolons ? UNKNOWN : LIKELY_POINT;
    }
    return commas > points || (commas == points && semicolons) ? COMMA : POINT;
  }

  Notation notation() {
    return this == COMMA ? Notation.COMMA : Notation.POINT;
  }

  /** Whether a column's numbers, such as 1,234, have another value under the other mark. */
  boolean leavesOpen(ColumnStudy column) {
    boolean doubt =
        this == UNKNOWN
            ? column.has(Trait.COMMA) || column.has(Trait.POINT)
            : this == LIKELY_POINT && column.has(Trait.COMMA);
    return doubt && (column.fits(Notation.POINT) || column.fits(Notation.COMMA));
  }
}
