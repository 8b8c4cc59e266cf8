package org.sluice.ui.editor;

import org.eclipse.jface.text.ITextSelection;
import org.eclipse.text.edits.ReplaceEdit;
import org.eclipse.ui.texteditor.ITextEditor;
import org.sluice.ui.Tasks;
import org.sluice.ui.scripts.ScriptText;
import org.sluice.ui.scripts.WorkspaceScripts;

/** Source &gt; Format. */
public final class FormatHandler extends ScriptHandler {
  @Override
  protected void run(ITextEditor editor, ScriptText script, ITextSelection selection) {
    String before = script.text();
    Tasks.run(
        "Format",
        _ -> WorkspaceScripts.services().format(before),
        after -> {
          if (!after.equals(before)
              && Edits.apply(editor, before, new ReplaceEdit(0, before.length(), after))) {
            editor.selectAndReveal(samePlace(before, selection.getOffset(), after), 0);
          }
        });
  }

  /** Formatting moves blanks, so a place is known by how many other characters come before it. */
  private static int samePlace(String before, int offset, String after) {
    long left = before.chars().limit(offset).filter(c -> !Character.isWhitespace(c)).count();
    int place = 0;
    for (; left > 0 && place < after.length(); place++) {
      if (!Character.isWhitespace(after.charAt(place))) {
        left--;
      }
    }
    return place;
  }
}
