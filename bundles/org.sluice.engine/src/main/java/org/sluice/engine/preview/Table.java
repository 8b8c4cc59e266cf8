package org.sluice.engine.preview;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.plan.Kind;
import org.sluice.engine.plan.Span;

/**
 * The first rows of a source or a target.
 *
 * @param name the path as the script spells it
 * @param more whether the sample had further rows
 */
public record Table(
    Role role, String name, List<Column> columns, List<Row> rows, boolean more, Span at) {
  public Table {
    columns = List.copyOf(columns);
    rows = List.copyOf(rows);
  }

  /** The same rows with only the columns from one index to before another. */
  public Table columns(int from, int to) {
    List<Row> cut =
        rows.stream()
            .map(row -> new Row(row.file(), row.line(), row.cells().subList(from, to)))
            .toList();
    return new Table(role, name, columns.subList(from, to), cut, more, at);
  }

  /** Which end of the job a table shows. */
  public enum Role {
    SOURCE,
    TARGET
  }

  /** How a column's values come about. */
  public enum Derivation {
    COPIED,
    DERIVED,
    /** Derived through a function that protects. */
    MASKED
  }

  /**
   * A field, or the whole record where a section has none.
   *
   * @param field the field's id; null for a whole record
   * @param originalName for a masked column, the field that it hides
   */
  public record Column(
      String name,
      @Nullable Integer field,
      Kind kind,
      Derivation derivation,
      @Nullable String originalName,
      Span at) {}

  /** A record, and the line of the source on which it starts. */
  public record Row(String file, long line, List<Cell> cells) {
    public Row {
      cells = List.copyOf(cells);
    }
  }

  /**
   * A value.
   *
   * @param value null for NULL
   * @param original in a masked column, the value before masking
   */
  public record Cell(@Nullable String value, @Nullable String original) {}
}
