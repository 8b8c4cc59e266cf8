package org.sluice.ui.wizards.edit;

import org.eclipse.jface.text.ITextSelection;
import org.eclipse.ui.texteditor.ITextEditor;
import org.sluice.design.job.DraftTarget;
import org.sluice.lang.source.FileKind;
import org.sluice.ui.Tasks;
import org.sluice.ui.editor.ScriptHandler;
import org.sluice.ui.files.Editors;
import org.sluice.ui.scripts.ScriptText;
import org.sluice.ui.wizards.layout.TargetLayoutDialog;

/** Source &gt; Target Field Layout, for the target that the cursor is in. */
public final class EditLayoutHandler extends ScriptHandler {
  @Override
  protected void run(ITextEditor editor, ScriptText script, ITextSelection selection) {
    if (FileKind.isFragment(script.file())) {
      Editors.tell(editor, "Open a job that includes this file.");
      return;
    }
    Tasks.run(
        "Target Field Layout",
        _ -> DraftTarget.at(EditorDrafts.load(script), selection.getOffset()),
        found ->
            found.ifPresentOrElse(
                target ->
                    TargetLayoutDialog.open(Tasks.shell(), target.draft(), target.index())
                        .ifPresent(changed -> EditorDrafts.apply(editor, script, changed.text())),
                () -> Editors.tell(editor, "The job has no /OUTFILE.")));
  }
}
