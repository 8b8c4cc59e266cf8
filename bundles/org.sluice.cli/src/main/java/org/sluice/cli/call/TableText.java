package org.sluice.cli.call;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.function.IntPredicate;
import org.sluice.engine.plan.Kind;
import org.sluice.engine.preview.Table;

/** Lays a table out in aligned columns. */
public final class TableText {
  private static final String NULL = "(null)";

  /** A longer value is shown whole, but does not widen its column. */
  private static final int WIDEST_COLUMN = 60;

  private TableText() {}

  public static List<String> lines(Table table) {
    var grid = new ArrayList<List<String>>();
    grid.add(table.columns().stream().map(Table.Column::name).toList());
    for (Table.Row row : table.rows()) {
      grid.add(
          row.cells().stream()
              .map(cell -> Objects.requireNonNullElse(cell.value(), NULL))
              .toList());
    }

    var lines = new ArrayList<>(List.of(title(table)));
    lines.addAll(aligned(grid, column -> table.columns().get(column).kind() == Kind.NUMBER));
    return lines;
  }

  /** The first row holds the headings. The test picks the columns that keep to the right. */
  public static List<String> aligned(List<List<String>> rows, IntPredicate toTheRight) {
    var grid = new ArrayList<List<String>>();
    rows.forEach(cells -> grid.add(cells.stream().map(TableText::visible).toList()));
    int[] widths = widths(grid, rows.getFirst().size());
    grid.add(1, Arrays.stream(widths).mapToObj("-"::repeat).toList());
    return grid.stream().map(cells -> line(cells, toTheRight, widths)).toList();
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

  private static String line(List<String> cells, IntPredicate toTheRight, int[] widths) {
    var line = new StringJoiner("  ");
    for (int i = 0; i < widths.length; i++) {
      String cell = cells.get(i);
      String padding = " ".repeat(Math.max(0, widths[i] - length(cell)));
      line.add(toTheRight.test(i) ? padding + cell : cell + padding);
    }
    return line.toString().stripTrailing();
  }

  /** Control characters in data would break the rows, or command the terminal. */
  public static String visible(String value) {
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
