package org.sluice.design.reconcile;

import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sluice.design.discover.Discovery;
import org.sluice.design.discover.Format;
import org.sluice.design.discover.SourceField;
import org.sluice.design.reconcile.DeclaredLayout.Declared;
import org.sluice.engine.delimited.Headings;
import org.sluice.engine.plan.Input;
import org.sluice.stores.path.DocumentPath;

/** Finds the column that a run would read for each declared field. */
final class ColumnMatch {
  private final Format format;
  private final List<SourceField> columns;
  private final Map<Integer, SourceField> matches = new HashMap<>();
  private final boolean byName;

  /** Plain text goes by its headings too if any of them is a field's, so that a move shows. */
  ColumnMatch(List<Declared> declared, Discovery found) {
    format = found.layout().format();
    columns = found.layout().fields();
    boolean headed = found.headerLine() != Input.NO_HEADER;
    if (headed || format.isNested() || format.isDatabase()) {
      match(declared, Declared::column, SourceField::heading);
      match(declared, field -> loose(field.column()), column -> loose(column.heading()));
    }
    byName = !matches.isEmpty();
    if (format.isNested()) {
      matchShortPaths(declared);
    } else if (matches.isEmpty() && (!format.isDatabase() || declared.size() == columns.size())) {
      match(declared, Declared::position, SourceField::position);
    }
  }

  boolean isByName() {
    return byName;
  }

  /** Null if the source has none for the field of this index. */
  @Nullable SourceField columnOf(int field) {
    return matches.get(field);
  }

  /** The columns that no field reads. */
  List<SourceField> undeclared() {
    var taken = new HashSet<>(matches.values());
    return columns.stream().filter(column -> !taken.contains(column)).toList();
  }

  /** Fields of one name take its columns from left to right, and share the last. */
  private <K> void match(
      List<Declared> declared, Function<Declared, K> wanted, Function<SourceField, K> offered) {
    var free = new HashMap<K, Deque<SourceField>>();
    undeclared()
        .forEach(
            column ->
                free.computeIfAbsent(offered.apply(column), _ -> new ArrayDeque<>()).add(column));
    for (int i = 0; i < declared.size(); i++) {
      Deque<SourceField> candidates = free.get(wanted.apply(declared.get(i)));
      if (candidates != null && !matches.containsKey(i)) {
        matches.put(i, candidates.size() > 1 ? candidates.remove() : candidates.element());
      }
    }
  }

  /** A path may start at the record, where a discovered one starts at the document. */
  private void matchShortPaths(List<Declared> declared) {
    List<String> paths = columns.stream().map(column -> loose(column.heading())).toList();
    for (int i = 0; i < declared.size(); i++) {
      if (!matches.containsKey(i)) {
        String ending =
            (format == Format.XML ? "/" : "*/")
                + loose(declared.get(i).column()).replaceFirst("^/", "");
        int field = i;
        IntStream.range(0, paths.size())
            .filter(index -> paths.get(index).endsWith(ending))
            .mapToObj(columns::get)
            .min(Comparator.comparingInt(column -> column.heading().length()))
            .ifPresent(column -> matches.put(field, column));
      }
    }
  }

  /** What the spellings of a name that the format takes for the same have in common. */
  private String loose(String name) {
    return switch (format) {
      case ODBC -> name.toLowerCase(Locale.ROOT);
      case CSV, DELIMITED, FIXED -> Headings.plain(name);
      case XLSX, XLS -> Headings.plain(name.replaceFirst("(?<=.)=\\s*[A-Za-z]{1,3}$", ""));
      case JSON, MONGODB ->
          DocumentPath.parse(name).steps().stream()
              .map(DocumentPath::loose)
              .collect(Collectors.joining("/"));
      case XML ->
          Stream.of(name.split("[/@]"))
              .map(step -> Headings.plain(step.replaceFirst(".*:", "")))
              .collect(Collectors.joining("/"));
    };
  }
}
