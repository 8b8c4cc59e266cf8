package org.sluice.ui.editor;

import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.jface.text.ITextSelection;
import org.eclipse.ui.handlers.HandlerUtil;
import org.eclipse.ui.texteditor.ITextEditor;
import org.sluice.ui.CommandHandler;
import org.sluice.ui.files.Editors;
import org.sluice.ui.scripts.ScriptText;

/** A command on the script in the active editor. */
public abstract class ScriptHandler extends CommandHandler {
  protected abstract void run(ITextEditor editor, ScriptText script, ITextSelection selection);

  @Override
  protected final void run(ExecutionEvent event) {
    if (HandlerUtil.getActiveEditor(event) instanceof ITextEditor editor
        && editor.getSelectionProvider().getSelection() instanceof ITextSelection selection) {
      run(editor, ScriptText.of(Editors.documentOf(editor)), selection);
    }
  }
}
