package org.sluice.ui.privacy.profile;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.widgets.Composite;
import org.sluice.design.dataclass.DataClasses;
import org.sluice.design.dataclass.Finding;
import org.sluice.design.profile.ColumnProfile;
import org.sluice.design.profile.Figures;
import org.sluice.design.profile.Histogram;
import org.sluice.design.profile.Means;
import org.sluice.design.profile.Profile;
import org.sluice.design.profile.Profiler;
import org.sluice.ui.TextTable;
import org.sluice.ui.privacy.chart.Chart;
import org.sluice.ui.privacy.chart.ColumnBars;
import org.sluice.ui.privacy.chart.Labels;
import org.sluice.ui.privacy.chart.RowBars;
import org.sluice.ui.privacy.measure.PassBar;
import org.sluice.ui.privacy.measure.SourceInput;

/** A row for each column of a source, above the histogram and the patterns of the selected one. */
final class ProfilePane extends Composite {
  private static final int LONGEST_VALUE = 20;

  private final SourceInput input;
  private final PassBar<Result> bar;
  private final TextTable<ColumnProfile> columns;
  private final Chart histogram;
  private final Chart patterns;
  private long rows;

  private record Result(Profile profile, List<String> notes) {}

  ProfilePane(Composite parent, SourceInput input) {
    super(parent, SWT.NONE);
    this.input = input;
    GridLayoutFactory.swtDefaults().applyTo(this);
    bar = new PassBar<>(this, "Profile " + input.getName(), this::read, this::show);
    var halves = new SashForm(this, SWT.VERTICAL);
    GridDataFactory.fillDefaults().grab(true, true).applyTo(halves);
    columns = new TextTable<>(halves);
    columns.addColumn("Column", column -> Labels.visible(column.name()));
    columns.addColumn("Data class", ProfilePane::dataClass);
    columns.addColumn("Type", column -> column.type().name());
    columns.addColumn("Nulls", column -> Figures.count(column.nulls()));
    columns.addColumn("Distinct", column -> column.distinct().text());
    columns.addColumn("Length", column -> column.lengths() == null ? "" : column.lengths().text());
    columns.addColumn("Range", ProfilePane::range);
    columns.onSelect(this::draw);
    var charts = new SashForm(halves, SWT.HORIZONTAL);
    histogram = new Chart(charts);
    patterns = new Chart(charts);
    charts.setWeights(3, 2);
    read();
  }

  @Override
  public boolean setFocus() {
    return columns.setFocus();
  }

  private void read() {
    bar.start(
        pass -> {
          SourceInput.Opened opened = input.open();
          DataClasses classes = DataClasses.of(input.folder());
          Profile profile =
              pass.measure(
                  new Profiler(opened.source(), opened.found().layout(), classes, Means.modest()));
          return new Result(profile, profile.safeNotes(opened.found()));
        });
  }

  private void show(Result result) {
    Profile profile = result.profile();
    rows = profile.rows();
    bar.stop(profile.summary());
    bar.note(Stream.concat(profile.misfits().stream(), result.notes().stream()).toList());
    columns.show(profile.columns());
    columns.select(0);
  }

  private void draw(ColumnProfile column) {
    long values = rows - column.nulls();
    Histogram spread = column.histogram();
    Finding finding = column.finding();
    String title = spread.kind().title() + " of " + Labels.visible(column.name());
    histogram.show(
        values == 0
            ? "No values"
            : finding == null ? title : title + " (personal: " + finding.reason() + ")",
        spread.kind() == Histogram.Kind.COMMONEST
            ? RowBars.of(spread.bars(), values)
            : new ColumnBars(spread.bars()));
    patterns.show(
        column.patterns().isEmpty() ? "" : "Patterns (9 digit, A capital, a word)",
        RowBars.of(column.patterns(), values));
  }

  private static String dataClass(ColumnProfile column) {
    return column.finding() == null ? "" : column.finding().dataClass().name();
  }

  private static String range(ColumnProfile column) {
    ColumnProfile.Range range = column.range();
    return range == null
        ? ""
        : Stream.of(range.least(), range.greatest())
            .map(value -> Labels.visible(Figures.start(value, LONGEST_VALUE)))
            .collect(Collectors.joining("  to  "));
  }
}
