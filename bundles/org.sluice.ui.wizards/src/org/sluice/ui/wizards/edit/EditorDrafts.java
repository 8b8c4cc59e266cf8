package org.sluice.ui.wizards.edit;

import java.util.List;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.ui.texteditor.ITextEditor;
import org.sluice.design.job.JobDraft;
import org.sluice.lang.diagnostic.TextEdit;
import org.sluice.lang.source.SourceText;
import org.sluice.ui.editor.Edits;
import org.sluice.ui.run.RunConfigurations;
import org.sluice.ui.scripts.ScriptText;
import org.sluice.ui.scripts.WorkspaceScripts;

/** Lets a dialog change the job in an editor, as one step of that editor's undo history. */
public final class EditorDrafts {
  private EditorDrafts() {}

  /**
   * A script's draft, compiled with the variables of its runs. It reads the files that it includes.
   */
  public static JobDraft load(ScriptText script) throws CoreException {
    JobDraft draft =
        JobDraft.of(script.file(), script.text())
            .withFiles(new WorkspaceScripts())
            .withVariables(RunConfigurations.variablesOf(script.file()));
    draft.compilation();
    return draft;
  }

  /**
   * Makes the editor's text that of a changed draft, unless it has left the first one meanwhile.
   */
  public static void apply(ITextEditor editor, ScriptText before, String after) {
    List<TextEdit> edits = TextEdit.between(new SourceText(before.file(), before.text()), after);
    if (!edits.isEmpty() && Edits.apply(editor, before.text(), Edits.of(edits))) {
      editor.selectAndReveal(edits.getFirst().at().offset(), 0);
    }
  }
}
