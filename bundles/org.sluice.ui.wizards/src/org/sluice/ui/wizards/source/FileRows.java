package org.sluice.ui.wizards.source;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.FileDialog;
import org.eclipse.swt.widgets.Text;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.plan.Address;
import org.sluice.lang.edit.Quoting;
import org.sluice.ui.Forms;

/** The rows of a {@link SourcePicker} for a file, and for a sheet if it is a workbook. */
final class FileRows extends Composite {
  private final Supplier<Path> folder;
  private final Text path;
  private final Combo sheet;
  private Address.@Nullable Sheet given;
  private boolean filling;

  FileRows(Composite parent, SourcePicker.Use use, Supplier<Path> folder, Runnable changed) {
    super(parent, SWT.NONE);
    this.folder = folder;
    GridLayoutFactory.fillDefaults().numColumns(SourcePicker.COLUMNS).spacing(8, 6).applyTo(this);
    SourcePicker.label(this, "Fi&le:");
    path = new Text(this, SWT.BORDER);
    SourcePicker.fill(path);
    path.addListener(SWT.Modify, _ -> changed.run());
    Forms.button(this, "C&hoose...", () -> choose(use));
    SourcePicker.label(this, "&Sheet:");
    sheet = new Combo(this, SWT.DROP_DOWN);
    SourcePicker.fill(sheet);
    sheet.setEnabled(false);
    sheet.addListener(
        SWT.Modify,
        _ -> {
          if (!filling) {
            changed.run();
          }
        });
  }

  private void choose(SourcePicker.Use use) {
    var dialog = new FileDialog(getShell(), use == SourcePicker.Use.SOURCE ? SWT.OPEN : SWT.SAVE);
    dialog.setFilterPath(folder.get().toString());
    dialog
        .openDialog()
        .map(Path::of)
        .ifPresent(
            file ->
                path.setText(
                    file.startsWith(folder.get())
                        ? Quoting.relative(folder.get(), file)
                        : file.toString()));
  }

  void show(Address.File file) {
    given = file.sheet();
    path.setText(file.name());
    sheet.setEnabled(given != null);
    sheet.setText(given == null ? "" : given.name());
  }

  /** Offers the sheets of a book. Any other file has none, and forgets the one that was chosen. */
  void offer(boolean book, List<String> sheets) {
    filling = true;
    String chosen = book ? sheet.getText() : "";
    if (!sheets.equals(List.of(sheet.getItems())) || !chosen.equals(sheet.getText())) {
      sheet.setItems(sheets.toArray(String[]::new));
      sheet.setText(chosen);
    }
    sheet.setEnabled(book);
    filling = false;
  }

  /** The file alone, whatever the sheet. */
  String path() {
    return path.getText().strip();
  }

  /** A sheet that was given keeps its range. */
  Address.File address() {
    String name = sheet.getText();
    boolean same = given != null && given.name().equals(name);
    return new Address.File(
        path(), name.isEmpty() ? null : same ? given : new Address.Sheet(name, null, true));
  }
}
