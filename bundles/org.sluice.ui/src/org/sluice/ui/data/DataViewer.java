package org.sluice.ui.data;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.Optional;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.resources.IFile;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.IEditorInput;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.handlers.HandlerUtil;
import org.eclipse.ui.ide.ResourceUtil;
import org.eclipse.ui.part.FileEditorInput;
import org.jspecify.annotations.Nullable;
import org.sluice.design.discover.DataSource;
import org.sluice.engine.failure.JobFailure;
import org.sluice.engine.plan.Address;
import org.sluice.lang.edit.Quoting;
import org.sluice.ui.CommandHandler;
import org.sluice.ui.Forms;
import org.sluice.ui.Tasks;
import org.sluice.ui.connections.UserConnections;
import org.sluice.ui.files.Editors;
import org.sluice.ui.files.ReadOnlyEditor;
import org.sluice.ui.files.WorkspaceFiles;

/** Shows the records of a table, a collection or a data file, a page at a time. */
public final class DataViewer extends ReadOnlyEditor {
  public static final String ID = "org.sluice.ui.data";

  private @Nullable DataPane pane;

  /** View Data, on the selected file or else on the one being edited. */
  public static final class OpenHandler extends CommandHandler {
    @Override
    protected void run(ExecutionEvent event) {
      IFile file =
          ResourceUtil.getFile(HandlerUtil.getCurrentStructuredSelection(event).getFirstElement());
      IEditorInput edited = HandlerUtil.getActiveEditorInput(event);
      if (file == null && edited != null) {
        file = ResourceUtil.getFile(edited);
      }
      if (file == null) {
        Forms.chooseFile(Tasks.shell(), "View Data")
            .ifPresent(
                path ->
                    Tasks.run(
                        "View Data",
                        _ -> WorkspaceFiles.findOrLink(path),
                        found -> open(new FileEditorInput(found))));
      } else {
        open(new FileEditorInput(file));
      }
    }
  }

  public static void open(IEditorInput input) {
    try {
      Editors.page()
          .openEditor(
              input,
              ID,
              true,
              IWorkbenchPage.MATCH_INPUT
                  | IWorkbenchPage.MATCH_ID
                  | IWorkbenchPage.MATCH_IGNORE_SIZE);
    } catch (PartInitException e) {
      Tasks.showFailure("View Data", e);
    }
  }

  @Override
  public void createPartControl(Composite parent) {
    pane = new DataPane(parent, getPartName(), this::contents);
  }

  private DataPane.Contents contents(@Nullable String sheet) {
    DataSource source = source(sheet);
    return new DataPane.Contents(source.listing(), source.sheets());
  }

  private DataSource source(@Nullable String sheet) {
    if (getEditorInput() instanceof TableInput table) {
      return DataSource.of(table.address(), UserConnections.surroundings(table.folder()));
    }
    Path path =
        Optional.ofNullable(ResourceUtil.getFile(getEditorInput()))
            .flatMap(WorkspaceFiles::pathOf)
            .orElseThrow(() -> new JobFailure("The file has gone. Open it again."));
    var file =
        new Address.File(
            String.valueOf(path.getFileName()),
            sheet == null ? null : new Address.Sheet(sheet, null, true));
    return DataSource.of(
        Quoting.text(file), UserConnections.surroundings(requireNonNull(path.getParent())));
  }

  @Override
  public void setFocus() {
    requireNonNull(pane).setFocus();
  }
}
