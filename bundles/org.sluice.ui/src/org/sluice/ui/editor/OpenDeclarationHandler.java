package org.sluice.ui.editor;

import org.eclipse.jface.text.ITextSelection;
import org.eclipse.ui.texteditor.ITextEditor;
import org.sluice.ui.Tasks;
import org.sluice.ui.files.Editors;
import org.sluice.ui.scripts.ScriptText;
import org.sluice.ui.scripts.WorkspaceScripts;

/** Navigate &gt; Open Declaration. */
public final class OpenDeclarationHandler extends ScriptHandler {
  @Override
  protected void run(ITextEditor editor, ScriptText script, ITextSelection selection) {
    open(editor, script, selection.getOffset());
  }

  static void open(ITextEditor editor, ScriptText script, int offset) {
    Tasks.run(
        "Open Declaration",
        _ -> WorkspaceScripts.services().declaration(script.file(), script.text(), offset),
        declaration ->
            declaration.ifPresentOrElse(
                Editors::open, () -> Editors.tell(editor, "No script declares this name.")));
  }
}
