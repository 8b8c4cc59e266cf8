package org.sluice.ui.editor;

import org.eclipse.jface.text.ITextSelection;
import org.eclipse.ltk.ui.refactoring.RefactoringWizardOpenOperation;
import org.eclipse.ui.texteditor.ITextEditor;
import org.sluice.engine.plan.Span;
import org.sluice.ui.Tasks;
import org.sluice.ui.files.Editors;
import org.sluice.ui.scripts.ScriptText;
import org.sluice.ui.scripts.WorkspaceScripts;

/** Source &gt; Rename. */
public final class RenameHandler extends ScriptHandler {
  @Override
  protected void run(ITextEditor editor, ScriptText script, ITextSelection selection) {
    int caret = selection.getOffset();
    Tasks.run(
        "Rename",
        _ -> WorkspaceScripts.services().renameTarget(script.file(), script.text(), caret),
        target ->
            target.ifPresentOrElse(
                name -> openWizard(editor, script, name),
                () -> Editors.tell(editor, "Put the caret on a field, an alias or a condition.")));
  }

  private static void openWizard(ITextEditor editor, ScriptText script, Span name) {
    if (!script.isStillIn(Editors.documentOf(editor))) {
      return;
    }
    var wizard = new RenameWizard(new RenameRefactoring(script, name));
    try {
      new RefactoringWizardOpenOperation(wizard).run(editor.getSite().getShell(), "Rename");
    } catch (InterruptedException _) {
      // This is how the platform says that the user cancelled.
    }
  }
}
