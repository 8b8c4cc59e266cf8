package org.sluice.design.discover;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.sluice.engine.delimited.HeaderRules.Candidate;
import org.sluice.lang.edit.FieldNames;
import org.sluice.stores.path.DocumentPath;

/** Makes fields, with their names, of a source's columns. */
final class Columns {
  private static final Pattern JSON_STEP = Pattern.compile("(?<!\\\\)\\.");
  private static final Pattern XML_STEP = Pattern.compile("[/@\\[\\]]+");

  private Columns() {}

  /**
   * A field for each column of a table, but for margins that have neither a heading nor a value.
   */
  static List<SourceField> ofTable(TableStart table, int width) {
    Candidate header = table.header();
    List<Candidate> lines =
        Stream.concat(Stream.ofNullable(header), table.records().stream()).toList();
    int[] used = IntStream.range(0, width).filter(cell -> hasValue(lines, cell)).toArray();
    var names = new FieldNames();
    var fields = new ArrayList<SourceField>();
    for (int i = header == null ? 0 : used[0]; i <= used[used.length - 1]; i++) {
      String heading = header == null || i >= header.cells().size() ? null : header.cells().get(i);
      fields.add(
          SourceField.text(
              names.next(heading == null || heading.isBlank() ? "FIELD_" + (i + 1) : heading),
              heading,
              i + 1));
    }
    return fields;
  }

  static List<SourceField> ofNames(List<String> columns) {
    return named(columns, columns);
  }

  /** A path is named after as few of its last steps as tell it from the others. */
  static List<SourceField> ofPaths(List<String> paths, Format format) {
    Pattern between = format == Format.XML ? XML_STEP : JSON_STEP;
    List<List<String>> steps =
        paths.stream()
            .map(
                path ->
                    between
                        .splitAsStream(path)
                        .filter(step -> !step.isEmpty() && !step.equals("*"))
                        .toList())
            .toList();
    var uses = new HashMap<String, Integer>();
    steps.forEach(path -> endings(path).forEach(ending -> uses.merge(ending, 1, Integer::sum)));
    var headings = new ArrayList<String>();
    for (List<String> path : steps) {
      List<String> endings = endings(path);
      headings.add(
          endings.stream()
              .filter(ending -> uses.getOrDefault(ending, 0) == 1)
              .findFirst()
              .orElse(endings.getLast()));
    }
    return named(paths, headings);
  }

  /** The names that a path could have, the shortest first. Each keeps the numbers of elements. */
  private static List<String> endings(List<String> steps) {
    int firstNumber =
        IntStream.range(0, steps.size())
            .filter(i -> DocumentPath.index(steps.get(i)) != DocumentPath.NO_INDEX)
            .findFirst()
            .orElse(steps.size());
    var endings = new ArrayList<String>();
    for (int from = Math.max(0, firstNumber - 1); from >= 0; from--) {
      String ending = String.join(" ", steps.subList(from, steps.size()));
      endings.add(FieldNames.of(firstNumber == 0 ? "FIELD " + ending : ending));
    }
    return endings;
  }

  private static List<SourceField> named(List<String> columns, List<String> headings) {
    var names = new FieldNames();
    return IntStream.range(0, columns.size())
        .mapToObj(i -> SourceField.text(names.next(headings.get(i)), columns.get(i), i + 1))
        .toList();
  }

  private static boolean hasValue(List<Candidate> records, int cell) {
    return records.stream()
        .anyMatch(record -> cell < record.cells().size() && !record.cells().get(cell).isBlank());
  }
}
