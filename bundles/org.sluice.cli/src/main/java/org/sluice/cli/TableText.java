package org.sluice.cli;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.plan.Kind;
import org.sluice.engine.preview.Table;

/** Lays a preview's table out in aligned columns. */
final class TableText {
  private static final String NULL = "(null)";

  /** A longer value is shown whole, but does not widen its column. */
  private static final int WIDEST_COLUMN = 60;

  private TableText() {}

  static List<String> lines(Table table) {
    var grid = new ArrayList<List<String>>();
    grid.add(table.columns().stream().map(column -> visible(column.name())).toList());
    for (Table.Row row : table.rows()) {
      grid.add(row.cells().stream().map(cell -> visible(cell.value())).toList());
    }
    int[] widths = widths(grid, table.columns().size());
    grid.add(1, Arrays.stream(widths).mapToObj("-"::repeat).toList());

    var lines = new ArrayList<>(List.of(title(table)));
    grid.forEach(cells -> lines.add(line(cells, table.columns(), widths)));
    return lines;
  }

  private static String title(Table table) {
    int count = table.rows().size();
    String rows = count + (count == 1 ? " row" : " rows");
    return table.name() + " (" + (table.more() ? "first " : "") + rows + ")";
  }

  private static int[] widths(List<List<String>> grid, int columns) {
    int[] widths = new int[columns];
    for (List<String> cells : grid) {
      for (int i = 0; i < columns; i++) {
        widths[i] = Math.clamp(length(cells.get(i)), widths[i], WIDEST_COLUMN);
      }
    }
    return widths;
  }

  private static String line(List<String> cells, List<Table.Column> columns, int[] widths) {
    var line = new StringJoiner("  ");
    for (int i = 0; i < widths.length; i++) {
      String cell = cells.get(i);
      String padding = " ".repeat(Math.max(0, widths[i] - length(cell)));
      line.add(columns.get(i).kind() == Kind.NUMBER ? padding + cell : cell + padding);
    }
    return line.toString().stripTrailing();
  }

  /** Control characters in data would break the rows, or command the terminal. */
  private static String visible(@Nullable String value) {
    if (value == null) {
      return NULL;
    }
    var text = new StringBuilder();
    for (int i = 0; i < value.length(); i++) {
      char c = value.charAt(i);
      switch (c) {
        case '\t' -> text.append("\\t");
        case '\n' -> text.append("\\n");
        case '\r' -> text.append("\\r");
        default -> text.append(Character.isISOControl(c) ? "\\x%02x".formatted((int) c) : c);
      }
    }
    return text.toString();
  }

  private static int length(String text) {
    return text.codePointCount(0, text.length());
  }
}
