package org.sluice.design.protect;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.sluice.stores.sql.copy.Subset;

/** A plan in words: what is masked, what stays in the clear, and what is not copied. */
final class Report {
  private final StringBuilder text = new StringBuilder();

  private Report() {}

  static String of(Protection protection) {
    var report = new Report();
    List<ColumnEntry> columns =
        protection.tables().stream().flatMap(table -> protection.columns(table).stream()).toList();
    report.section(
        "Masked", aligned(columns.stream().filter(column -> !column.isClear()).toList()));
    report.section(
        "In the clear by your decision, though it may be personal",
        aligned(
            columns.stream()
                .filter(column -> column.isClear() && !column.reason().isEmpty())
                .toList()));
    report.section(
        "In the clear, as nothing personal was found",
        columns.stream()
            .filter(column -> column.isClear() && column.reason().isEmpty())
            .collect(
                Collectors.groupingBy(
                    column -> column.id().table(),
                    LinkedHashMap::new,
                    Collectors.mapping(column -> column.id().column(), Collectors.joining(", "))))
            .entrySet()
            .stream()
            .map(table -> table.getKey() + ": " + table.getValue())
            .toList());
    report.section("Copied in part", withExtent(protection, Subset.Extent.SOME));
    report.section("Copied without rows", withExtent(protection, Subset.Extent.NONE));
    report.section("Not copied", protection.notCopied());
    report.section("Take note", protection.warnings());
    return report.text.toString().stripTrailing() + "\n";
  }

  private void section(String title, List<String> lines) {
    if (!lines.isEmpty()) {
      text.append(title).append(":\n");
      lines.forEach(line -> text.append("  ").append(line).append('\n'));
      text.append('\n');
    }
  }

  private static List<String> withExtent(Protection protection, Subset.Extent extent) {
    return protection.extents().entrySet().stream()
        .filter(table -> table.getValue() == extent)
        .map(Map.Entry::getKey)
        .toList();
  }

  private static List<String> aligned(List<ColumnEntry> columns) {
    int names =
        columns.stream().mapToInt(column -> column.id().toString().length()).max().orElse(0);
    int rules =
        columns.stream()
            .mapToInt(column -> column.applied().treatment().word().length())
            .max()
            .orElse(0);
    return columns.stream()
        .map(
            column ->
                ("%-" + names + "s  %-" + rules + "s  %s")
                    .formatted(
                        column.id(),
                        column.applied().treatment().word(),
                        column.follows() ? "like " + column.leader() : column.reason())
                    .stripTrailing())
        .toList();
  }
}
