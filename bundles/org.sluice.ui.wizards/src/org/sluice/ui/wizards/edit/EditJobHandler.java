package org.sluice.ui.wizards.edit;

import java.util.stream.Stream;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.runtime.Adapters;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.handlers.HandlerUtil;
import org.eclipse.ui.texteditor.ITextEditor;
import org.sluice.lang.source.FileKind;
import org.sluice.ui.CommandHandler;
import org.sluice.ui.Tasks;
import org.sluice.ui.Wizards;
import org.sluice.ui.files.Editors;
import org.sluice.ui.files.WorkspaceFiles;
import org.sluice.ui.scripts.ScriptText;
import org.sluice.ui.wizards.job.EditJobWizard;

/** Sluice &gt; Edit Job, for the script that is being edited or is selected. */
public final class EditJobHandler extends CommandHandler {
  private static final String TITLE = "Edit Job";

  @Override
  protected void run(ExecutionEvent event) {
    Stream.concat(
            Wizards.selection().stream(),
            Stream.ofNullable(HandlerUtil.getActiveEditorInput(event)))
        .flatMap(candidate -> Adapters.of(candidate, IFile.class).stream())
        .flatMap(file -> WorkspaceFiles.pathOf(file).stream())
        .filter(FileKind::isJob)
        .findFirst()
        .ifPresentOrElse(
            job -> Editors.open(job, EditJobHandler::edit),
            () ->
                MessageDialog.openInformation(
                    Tasks.shell(),
                    TITLE,
                    "Open the job that you want to change, or select it in the Project Explorer."));
  }

  private static void edit(IEditorPart part) {
    if (part instanceof ITextEditor editor) {
      ScriptText script = ScriptText.of(Editors.documentOf(editor));
      Tasks.run(
          TITLE,
          _ -> EditorDrafts.load(script),
          draft ->
              Wizards.open(
                  Tasks.shell(),
                  new EditJobWizard(
                      draft, changed -> EditorDrafts.apply(editor, script, changed.text()))));
    }
  }
}
