package org.sluice.engine.delimited;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.TreeMap;
import org.sluice.engine.plan.Source;

/**
 * What a CSV file turned out to look like.
 *
 * @param cells for each stored field, in script order, its cell from 0
 * @param headings for each cell its heading, which is empty in a file without a header
 * @param dataStart where the records start
 * @param linesBefore the lines before them: titles and the header
 */
public record CsvShape(
    Dialect dialect, List<Integer> cells, List<String> headings, int dataStart, int linesBefore) {
  public CsvShape {
    cells = List.copyOf(cells);
    headings = List.copyOf(headings);
  }

  public boolean hasHeader() {
    return linesBefore > 0;
  }

  /**
   * The cells in the order of a clean file: those of the fields at their declared positions, and
   * the others in the gaps. A gap for which none is left is -1.
   */
  public int[] cleanOrder(List<Source.Delimited> fields) {
    var order = new TreeMap<Integer, Integer>();
    for (int i = 0; i < fields.size(); i++) {
      order.putIfAbsent(fields.get(i).position() - 1, cells.get(i));
    }
    var placed = new HashSet<>(order.values());
    int gap = 0;
    for (int cell = 0; cell < headings.size(); cell++) {
      while (order.containsKey(gap)) {
        gap++;
      }
      if (!placed.contains(cell)) {
        order.put(gap, cell);
      }
    }
    int[] clean = new int[order.isEmpty() ? 0 : order.lastKey() + 1];
    Arrays.setAll(clean, position -> order.getOrDefault(position, -1));
    return clean;
  }

  /** The header of a clean file. */
  public List<String> cleanHeadings(List<Source.Delimited> fields) {
    var clean = new ArrayList<String>();
    for (int cell : cleanOrder(fields)) {
      clean.add(cell < 0 ? "" : headings.get(cell));
    }
    fields.reversed().forEach(field -> clean.set(field.position() - 1, field.heading()));
    return clean;
  }

  /** Whether two headers name the same columns. */
  public static boolean areAlike(List<String> one, List<String> other) {
    return one.stream()
        .map(Headings::plain)
        .toList()
        .equals(other.stream().map(Headings::plain).toList());
  }
}
