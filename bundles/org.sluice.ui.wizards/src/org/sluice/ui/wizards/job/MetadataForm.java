package org.sluice.ui.wizards.job;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Shell;
import org.sluice.design.guide.LayoutChoice;
import org.sluice.lang.edit.Quoting;
import org.sluice.lang.source.FileKind;
import org.sluice.ui.Forms;
import org.sluice.ui.files.WorkspaceFiles;
import org.sluice.ui.wizards.page.Form;
import org.sluice.ui.wizards.page.FormDialog;
import org.sluice.ui.wizards.page.Verdict;

/** Chooses among the workspace's layout files, the nearest first, or one from elsewhere. */
final class MetadataForm extends Form {
  private final RowTable<Path> layouts;
  private final Button copy;
  private final List<Path> known;

  private MetadataForm(Composite parent, Path folder, boolean mayLink) {
    super(parent, 2);
    known =
        WorkspaceFiles.named(name -> FileKind.isFragment(Path.of(name))).stream()
            .flatMap(file -> WorkspaceFiles.pathOf(file).stream())
            .sorted(
                Comparator.comparing((Path file) -> !file.startsWith(folder))
                    .thenComparing(Path::toString))
            .collect(Collectors.toCollection(ArrayList::new));
    layouts = new RowTable<>(this, SWT.SINGLE);
    layouts.room().widthHint = 620;
    layouts.room().heightHint = 200;
    layouts.addColumn("Layout", file -> file.getFileName().toString());
    layouts.addColumn("Path from the job", file -> Quoting.relative(folder, file));
    layouts.show(known);
    layouts.select(0);
    Forms.button(Grids.compact(this, 1), "&Other File...", this::addOther);
    copy =
        Grids.checkBox(
            this, "&Copy the fields into the job, instead of reading the file on every run");
    copy.setSelection(true);
    copy.setVisible(mayLink);
  }

  /**
   * @param mayLink whether the job may refer to the file instead of copying it
   */
  static Optional<LayoutChoice> ask(Shell shell, Path folder, boolean mayLink) {
    return FormDialog.ask(
        shell,
        "Existing Metadata",
        "Choose the layout file that names the fields.",
        parent -> new MetadataForm(parent, folder, mayLink),
        form -> new LayoutChoice(form.layouts.selected().orElseThrow(), form.copy.getSelection()));
  }

  private void addOther() {
    Forms.chooseFile(getShell(), "Layout File")
        .ifPresent(
            file -> {
              known.addFirst(file);
              layouts.show(known);
              layouts.select(0);
            });
  }

  @Override
  public Verdict verdict() {
    return layouts.selected().isPresent()
        ? Verdict.FINE
        : Verdict.missing("Select a layout file. Discover Metadata makes one from a source.");
  }
}
