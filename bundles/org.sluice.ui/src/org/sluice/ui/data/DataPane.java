package org.sluice.ui.data;

import static java.util.Objects.requireNonNullElse;
import static org.eclipse.jface.widgets.WidgetFactory.composite;
import static org.eclipse.jface.widgets.WidgetFactory.label;

import java.util.List;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import java.util.function.Supplier;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.preview.Table;
import org.sluice.stores.browse.Listing;
import org.sluice.stores.browse.Page;
import org.sluice.ui.Forms;
import org.sluice.ui.Question;
import org.sluice.ui.Sentences;
import org.sluice.ui.preview.DataGrid;

/** The widgets of the data viewer: buttons that turn pages, the rows, and the selected value. */
final class DataPane extends Composite {
  private static final int VALUE_LINES = 3;

  /** What there is to page through, and the other sheets if it is in a workbook. */
  record Contents(Listing listing, List<String> sheets) {}

  private record Shown(Contents contents, Page page) {}

  private final String name;
  private final Function<@Nullable String, Contents> opening;
  private final Button first;
  private final Button previous;
  private final Button next;
  private final Button refresh;
  private final Combo sheets;
  private final Label extent;
  private final Sentences message;
  private final DataGrid grid;
  private final Text value;
  private @Nullable Shown shown;
  private @Nullable Job reading;

  /**
   * The function opens a sheet, or for null the only or first part. It is called in the background.
   */
  DataPane(Composite parent, String name, Function<@Nullable String, Contents> opening) {
    super(parent, SWT.NONE);
    this.name = name;
    this.opening = opening;
    GridLayoutFactory.fillDefaults().spacing(0, 0).applyTo(this);
    Composite bar =
        composite(SWT.NONE)
            .layout(GridLayoutFactory.fillDefaults().numColumns(6).margins(4, 4).create())
            .layoutData(new GridData(SWT.FILL, SWT.TOP, true, false))
            .create(this);
    extent =
        label(SWT.NONE).layoutData(new GridData(SWT.FILL, SWT.CENTER, true, false)).create(bar);
    sheets = new Combo(bar, SWT.READ_ONLY);
    sheets.setToolTipText("Sheet");
    sheets.setVisible(false);
    sheets.addListener(SWT.Selection, _ -> open(0));
    first = Forms.button(bar, "First", () -> turn(_ -> 0));
    previous = Forms.button(bar, "Previous", () -> turn(index -> index - 1));
    next = Forms.button(bar, "Next", () -> turn(index -> index + 1));
    refresh = Forms.button(bar, "Refresh", this::refreshOrCancel);
    message = new Sentences(this);
    grid = new DataGrid(this);
    GridDataFactory.fillDefaults().grab(true, true).applyTo(grid);
    value = new Text(this, SWT.READ_ONLY | SWT.WRAP | SWT.V_SCROLL);
    GridDataFactory.fillDefaults()
        .hint(0, VALUE_LINES * value.getLineHeight())
        .exclude(true)
        .applyTo(value);
    open(0);
  }

  private void refreshOrCancel() {
    if (reading == null) {
      open(shown == null ? 0 : shown.page().index());
    } else if (reading.cancel()) {
      fail("Cancelled.");
    }
  }

  private void open(int index) {
    String sheet = sheets.getSelectionIndex() < 0 ? null : sheets.getText();
    read(() -> opening.apply(sheet), index);
  }

  private void turn(IntUnaryOperator toIndex) {
    if (shown != null && reading == null) {
      read(shown::contents, toIndex.applyAsInt(shown.page().index()));
    }
  }

  private void read(Supplier<Contents> source, int index) {
    Supplier<Shown> work =
        () -> {
          Contents contents = source.get();
          return new Shown(contents, contents.listing().page(index));
        };
    reading = new Question<>("Read " + name, this, work, this::show, this::fail);
    reading.schedule();
    extent.setText("Reading…");
    updateButtons();
  }

  private void fail(String reason) {
    reading = null;
    extent.setText(shown == null ? "" : extentOf(shown.page()));
    message.fail(reason);
    updateButtons();
  }

  private void show(Shown read) {
    reading = null;
    shown = read;
    List<String> names = read.contents().sheets();
    if (!names.equals(List.of(sheets.getItems()))) {
      sheets.setItems(names.toArray(String[]::new));
      sheets.select(0);
      sheets.setVisible(true);
    }
    Table table = read.page().table();
    grid.deselect();
    showValue(null);
    grid.show(table, (row, column) -> showValue(table.rows().get(row).cells().get(column)));
    grid.scrollToTop();
    extent.setText(extentOf(read.page()));
    message.warn(summaryOf(read.page().faults()));
    updateButtons();
  }

  private void showValue(Table.@Nullable Cell cell) {
    value.setText(cell == null ? "" : requireNonNullElse(cell.value(), "‹null›"));
    value.setVisible(cell != null);
    ((GridData) value.getLayoutData()).exclude = cell == null;
    layout();
  }

  private void updateButtons() {
    boolean pastFirst = shown != null && shown.page().index() > 0;
    first.setEnabled(pastFirst);
    previous.setEnabled(pastFirst);
    next.setEnabled(shown != null && shown.page().table().more());
    sheets.setEnabled(reading == null);
    refresh.setText(reading == null ? "Refresh" : "Cancel");
    layout(true, true);
  }

  private static String summaryOf(List<String> faults) {
    return faults.size() < 2
        ? String.join("", faults)
        : faults.getFirst() + " (the first of " + faults.size() + " bad records on this page)";
  }

  private static String extentOf(Page page) {
    Table table = page.table();
    if (table.rows().isEmpty()) {
      return "No rows";
    }
    long last = page.first() + table.rows().size() - 1;
    int columns = table.columns().size();
    return "Rows %,d to %,d".formatted(page.first(), last)
        + (table.more() ? "" : " of %,d".formatted(last))
        + (columns > DataGrid.MAX_FIELDS
            ? "; %d of %,d columns".formatted(DataGrid.MAX_FIELDS, columns)
            : "");
  }

  @Override
  public boolean setFocus() {
    return grid.setFocus();
  }
}
