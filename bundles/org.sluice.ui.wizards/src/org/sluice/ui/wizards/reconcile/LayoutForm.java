package org.sluice.ui.wizards.reconcile;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.runtime.Adapters;
import org.eclipse.jface.viewers.IStructuredSelection;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.sluice.design.reconcile.AffectedJobs;
import org.sluice.lang.source.FileKind;
import org.sluice.ui.Forms;
import org.sluice.ui.files.WorkspaceFiles;
import org.sluice.ui.scripts.WorkspaceScripts;
import org.sluice.ui.wizards.page.Form;
import org.sluice.ui.wizards.page.Latest;
import org.sluice.ui.wizards.page.Places;
import org.sluice.ui.wizards.page.Verdict;
import org.sluice.ui.wizards.source.SourceForm;
import org.sluice.ui.wizards.source.SourcePicker;
import org.sluice.ui.wizards.source.SourceStart;

/** Asks for a layout and its source, and proposes the source that a job reads through it. */
final class LayoutForm extends Form {
  private final Map<String, Path> layouts = new TreeMap<>();
  private final Combo layout;
  private final SourcePicker picker;
  private final Latest<Optional<AffectedJobs.Use>> search =
      new Latest<>("Find the layout's source", this, this::propose, _ -> {});
  private final Optional<SourceStart> start;

  /** The selection may be a layout, a job, a data file or a table. */
  LayoutForm(Composite parent, IStructuredSelection selection) {
    super(parent, 2);
    start = SourceStart.in(selection);
    Optional<IFile> selected =
        Adapters.of(selection.getFirstElement(), IFile.class)
            .filter(file -> WorkspaceScripts.isScript(Places.pathOf(file)));
    SourcePicker.label(this, "La&yout or job:");
    layout = new Combo(this, SWT.READ_ONLY);
    SourcePicker.fill(layout);
    picker = new SourcePicker(this, SourcePicker.Use.SOURCE, this::folder);
    Forms.paragraph(
        this,
        "The next page lists the columns that have been added, removed, retyped, resized or moved, and what each job needs. Nothing changes before Finish.");
    WorkspaceFiles.named(name -> WorkspaceScripts.isScript(Path.of(name)))
        .forEach(file -> layouts.put(labelOf(file), Places.pathOf(file)));
    layouts.keySet().stream()
        .sorted(Comparator.comparing(name -> FileKind.isJob(Path.of(name))))
        .forEach(layout::add);
    layout.addListener(SWT.Modify, _ -> chosen());
    selected.ifPresent(file -> layout.select(layout.indexOf(labelOf(file))));
    if (selected.isEmpty()
        && layouts.keySet().stream().filter(name -> FileKind.isFragment(Path.of(name))).count()
            == 1) {
      layout.select(0);
    }
  }

  private static String labelOf(IFile file) {
    return file.getFullPath().makeRelative().toString();
  }

  @Override
  public Verdict verdict() {
    if (layout.getSelectionIndex() < 0) {
      return Verdict.missing(
          layouts.isEmpty()
              ? "There is no layout yet. Discover Metadata makes one."
              : "Choose a layout, or a job that declares its own fields.");
    }
    return picker.verdict();
  }

  /** Once the verdict is complete. */
  Path file() {
    return requireNonNull(layouts.get(layout.getText()));
  }

  /** Once the verdict is complete. */
  SourceForm.Choice source() {
    return picker.choice();
  }

  private Path folder() {
    return layout.getSelectionIndex() < 0
        ? Places.pathOf(WorkspaceFiles.root())
        : requireNonNull(file().getParent());
  }

  private void chosen() {
    if (layout.getSelectionIndex() < 0) {
      return;
    }
    Path file = file();
    if (start.isPresent()) {
      picker.show(start.get().textFrom(folder()), null);
    } else {
      picker.refresh();
      search.ask(() -> new AffectedJobs(file, ReconcileWizard.SCRIPTS).firstUse());
    }
  }

  private void propose(Optional<AffectedJobs.Use> use) {
    use.map(found -> SourceStart.of(found.address(), found.folder()))
        .ifPresent(source -> picker.show(source.textFrom(folder()), null));
    recheck();
  }
}
