package org.sluice.ui.wizards.source;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.widgets.WidgetFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StackLayout;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.layout.GridLayout;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.jspecify.annotations.Nullable;
import org.sluice.design.discover.DataSource;
import org.sluice.design.discover.Format;
import org.sluice.design.discover.SourceLook;
import org.sluice.engine.plan.Address;
import org.sluice.engine.resource.Surroundings;
import org.sluice.lang.catalog.ProcessKind;
import org.sluice.lang.edit.Quoting;
import org.sluice.ui.connections.UserConnections;
import org.sluice.ui.wizards.page.Form;
import org.sluice.ui.wizards.page.Latest;
import org.sluice.ui.wizards.page.Verdict;

/**
 * Asks for a file, a sheet, a table or a collection, and its format. It looks for it as one types.
 */
public final class SourcePicker extends Composite {
  static final int COLUMNS = 3;

  private static final String DETECT = "Detect";
  private static final String WIDEST_LABEL = "Project or folder:";
  private static final int FIELD_WIDTH = 360;
  private static final List<Format> FILE_FORMATS =
      Stream.of(Format.values()).filter(format -> !format.isDatabase()).toList();

  private final Form form;
  private final Use use;
  private final Supplier<Path> folder;
  private final Button fileChoice;
  private final Button tableChoice;
  private final StackLayout stack = new StackLayout();
  private final FileRows file;
  private final TableRows table;
  private final Combo format;
  private final Label finding;
  private final Latest<SourceLook> looking;
  private @Nullable SourceLook found;
  private String failure = "";

  /** Whether what is picked must exist. */
  public enum Use {
    SOURCE,
    TARGET
  }

  /**
   * Fills a row of the form's grid, and tells the form of each change.
   *
   * @param folder where relative paths start, and connections are looked up
   */
  public SourcePicker(Form form, Use use, Supplier<Path> folder) {
    super(form, SWT.NONE);
    this.form = form;
    this.use = use;
    this.folder = folder;
    GridDataFactory.fillDefaults()
        .span(((GridLayout) form.getLayout()).numColumns, 1)
        .grab(true, false)
        .applyTo(this);
    GridLayoutFactory.fillDefaults().numColumns(COLUMNS).spacing(8, 6).applyTo(this);
    label(this, use == Use.SOURCE ? "Read from:" : "Write to:");
    fileChoice = WidgetFactory.button(SWT.RADIO).text("F&ile").onSelect(_ -> turn()).create(this);
    tableChoice =
        WidgetFactory.button(SWT.RADIO)
            .text("T&able or collection")
            .onSelect(_ -> turn())
            .create(this);
    var rows = new Composite(this, SWT.NONE);
    rows.setLayout(stack);
    GridDataFactory.fillDefaults().span(COLUMNS, 1).grab(true, false).applyTo(rows);
    file = new FileRows(rows, use, folder, this::look);
    table = new TableRows(rows, folder, this::look, form::recheck);
    label(this, "F&ormat:");
    format = new Combo(this, SWT.READ_ONLY);
    format.add(DETECT);
    formats().forEach(each -> format.add(each.label()));
    format.select(0);
    format.addListener(SWT.Selection, _ -> look());
    finding =
        WidgetFactory.label(SWT.NONE)
            .layoutData(new GridData(SWT.FILL, SWT.CENTER, true, false))
            .create(this);
    looking = new Latest<>("Look for the data", this, this::showFound, this::showFailure);
    fileChoice.setSelection(true);
    stack.topControl = file;
  }

  /** Shows an address as a user would type it, with a format unless that is to be detected. */
  public void show(String address, @Nullable ProcessKind kind) {
    Address parsed = address.isBlank() ? new Address.File("") : DataSource.parse(address);
    switch (parsed) {
      case Address.File named -> file.show(named);
      case Address.Table named -> table.show(named);
    }
    fileChoice.setSelection(parsed instanceof Address.File);
    tableChoice.setSelection(parsed instanceof Address.Table);
    Format stated = Format.of(kind);
    format.select(stated == null ? 0 : formats().indexOf(stated) + 1);
    turn();
  }

  /** Typing starts in the name, and not on the choice above it. */
  @Override
  public boolean setFocus() {
    return !stack.topControl.isDisposed() && stack.topControl.setFocus();
  }

  /** Looks again, as the folder may have changed. */
  public void refresh() {
    turn();
  }

  public Verdict verdict() {
    return typed()
        .and(() -> failure.isEmpty() ? Verdict.FINE : Verdict.wrong(failure))
        .and(
            () ->
                found == null
                    ? Verdict.missing("Looking for it…")
                    : found.doubt().map(Verdict::warning).orElse(Verdict.FINE));
  }

  /** As a user would type it, once the verdict is complete. */
  public String address() {
    return Quoting.text(tableChoice.getSelection() ? table.address() : file.address());
  }

  /** The format that was chosen or detected, once the verdict is complete. */
  public ProcessKind kind() {
    return requireNonNull(found).format().process();
  }

  /** Null if the user has left the format to be detected. */
  public @Nullable Format statedFormat() {
    int chosen = format.getSelectionIndex();
    return tableChoice.getSelection() || chosen < 1 ? null : formats().get(chosen - 1);
  }

  /** What is picked now, once the verdict is complete. */
  public SourceForm.Choice choice() {
    return new SourceForm.Choice(
        address(), folder.get(), requireNonNull(found).format(), statedFormat());
  }

  /** Opens what is picked now. Call the supplier in the background. */
  public Supplier<DataSource> source() {
    String address = address();
    Path from = folder.get();
    return () -> DataSource.of(address, UserConnections.surroundings(from));
  }

  /** The labels of all the rows are equally wide, and as wide as those of a file's place. */
  public static void label(Composite parent, String text) {
    Label label = WidgetFactory.label(SWT.NONE).text(WIDEST_LABEL).create(parent);
    GridDataFactory.swtDefaults()
        .hint(label.computeSize(SWT.DEFAULT, SWT.DEFAULT).x, SWT.DEFAULT)
        .applyTo(label);
    label.setText(text);
  }

  /** Lets a field fill the rest of its row. */
  public static void fill(Control field) {
    GridDataFactory.fillDefaults()
        .align(SWT.FILL, SWT.CENTER)
        .grab(true, false)
        .hint(FIELD_WIDTH, SWT.DEFAULT)
        .applyTo(field);
  }

  private List<Format> formats() {
    return FILE_FORMATS.stream().filter(each -> use == Use.SOURCE || each != Format.XLS).toList();
  }

  private Verdict typed() {
    if (tableChoice.getSelection()) {
      return table.verdict();
    }
    return file.path().isEmpty()
        ? Verdict.missing(
            use == Use.SOURCE ? "Choose a file, or a table." : "Name a file, or a table.")
        : Verdict.FINE;
  }

  private void turn() {
    boolean tables = tableChoice.getSelection();
    stack.topControl = tables ? table : file;
    file.getParent().layout();
    format.setEnabled(!tables);
    if (tables) {
      table.listConnections();
    }
    look();
  }

  private void look() {
    found = null;
    failure = "";
    finding.setText("");
    if (typed().complete()) {
      Address address = tableChoice.getSelection() ? table.address() : file.address();
      Format stated = statedFormat();
      Path from = folder.get();
      looking.ask(
          () -> {
            Surroundings surroundings = UserConnections.surroundings(from);
            return use == Use.SOURCE
                ? SourceLook.atSource(address, stated, surroundings)
                : SourceLook.atTarget(address, stated, surroundings);
          });
    } else {
      looking.cancel();
    }
    form.recheck();
  }

  private void showFound(SourceLook look) {
    found = look;
    if (fileChoice.getSelection()) {
      file.offer(look.format().isSpreadsheet(), look.sheets());
    }
    finding.setText(look.summary());
    form.recheck();
  }

  private void showFailure(String reason) {
    failure = reason;
    form.recheck();
  }
}
