package org.sluice.cli.privacy;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.sluice.cli.call.TableText;
import org.sluice.design.profile.Bar;
import org.sluice.design.profile.ColumnProfile;
import org.sluice.design.profile.Figures;
import org.sluice.design.profile.Profile;
import org.sluice.design.risk.Risk;

/** Spells a profile or a risk for a terminal. */
final class TextReports {
  private static final int LONGEST_BAR = 30;
  private static final int LONGEST_VALUE = 24;

  private TextReports() {}

  static List<String> of(Profile profile, boolean details) {
    var grid = new ArrayList<List<String>>();
    grid.add(List.of("column", "type", "nulls", "distinct", "length", "min", "max", "class"));
    profile.columns().forEach(column -> grid.add(row(column)));
    var lines = new ArrayList<>(List.of(profile.source() + ": " + profile.summary()));
    lines.addAll(TableText.aligned(grid, Set.of(2, 3)::contains));
    profile.misfits().stream().map(TableText::visible).forEach(lines::add);
    for (ColumnProfile column : details ? profile.columns() : List.<ColumnProfile>of()) {
      lines.addAll(chart(column.name() + ": patterns", "rows", column.patterns()));
      String title = column.histogram().kind().title().toLowerCase(Locale.ROOT);
      lines.addAll(chart(column.name() + ": " + title, "rows", column.histogram().bars()));
    }
    return lines;
  }

  static List<String> of(Risk risk) {
    var lines = new ArrayList<String>();
    risk.measures().forEach((name, value) -> lines.add("%-16s%s".formatted(name, value)));
    lines.addAll(chart("class size", "records", risk.bars()));
    return lines;
  }

  private static List<String> row(ColumnProfile column) {
    ColumnProfile.Range range = column.range();
    ColumnProfile.Lengths lengths = column.lengths();
    return List.of(
        column.name(),
        column.type().name(),
        Figures.count(column.nulls()),
        column.distinct().text(),
        lengths == null ? "" : lengths.text(),
        range == null ? "" : Figures.start(range.least(), LONGEST_VALUE),
        range == null ? "" : Figures.start(range.greatest(), LONGEST_VALUE),
        column.classText());
  }

  private static List<String> chart(String title, String unit, List<Bar> bars) {
    if (bars.isEmpty()) {
      return List.of();
    }
    long most = bars.stream().mapToLong(Bar::count).max().orElseThrow();
    var grid = new ArrayList<>(List.of(List.of(title, unit, "")));
    for (Bar bar : bars) {
      String drawn = "#".repeat((int) Math.ceilDiv(LONGEST_BAR * bar.count(), most));
      grid.add(List.of(bar.label(), Figures.count(bar.count()), drawn));
    }
    var lines = new ArrayList<>(List.of(""));
    lines.addAll(TableText.aligned(grid, column -> column == 1));
    return lines;
  }
}
