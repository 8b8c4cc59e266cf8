package org.sluice.ui.wizards.reconcile;

import java.util.List;
import java.util.function.Supplier;
import org.sluice.design.reconcile.SavedScripts;
import org.sluice.lang.editor.Workspace;
import org.sluice.ui.scripts.WorkspaceScripts;
import org.sluice.ui.wizards.page.FileWizard;
import org.sluice.ui.wizards.page.FormPage;
import org.sluice.ui.wizards.page.NewFile;

/** Reconcile: brings a layout, and the jobs that use it, into step with its source. */
public final class ReconcileWizard extends FileWizard {
  /** What is written is made from what is saved, so an editor's unsaved text does not count. */
  static final Workspace SCRIPTS = new SavedScripts(new WorkspaceScripts()::jobs);

  private Supplier<List<NewFile>> files = List::of;

  public ReconcileWizard() {
    super("Reconcile");
  }

  @Override
  public void addPages() {
    FormPage<LayoutForm> layout =
        addPage(
            "Layout and Source",
            "Choose a layout, and the source to compare it with.",
            parent -> new LayoutForm(parent, selection()));
    FormPage<DifferencesForm> differences =
        addPage(
            "Differences",
            "Tick the changes to make. A new column reaches a target only when you add it there.",
            parent -> new DifferencesForm(parent, layout::form));
    files =
        () ->
            differences.form().texts().entrySet().stream()
                .map(file -> NewFile.of(file.getKey(), file.getValue()).asUpdate())
                .toList();
  }

  @Override
  protected List<NewFile> files() {
    return files.get();
  }

  /** The layout is written last, and is the one to show. */
  @Override
  protected void written(List<NewFile> written) {
    super.written(written.reversed());
  }
}
