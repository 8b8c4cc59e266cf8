package org.sluice.ui.editor;

import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.eclipse.jface.text.ITextSelection;
import org.eclipse.text.edits.DeleteEdit;
import org.eclipse.text.edits.InsertEdit;
import org.eclipse.text.edits.MultiTextEdit;
import org.eclipse.ui.texteditor.ITextEditor;
import org.sluice.ui.files.Editors;
import org.sluice.ui.scripts.ScriptText;

/** Source &gt; Toggle Comment: comments the selected lines out, or in if all of them are out. */
public final class ToggleCommentHandler extends ScriptHandler {
  /** The start of a line that is not blank, and its comment mark if it has one. */
  private static final Pattern LINE_START = Pattern.compile("(?m)^\\h*+(?=\\S)(# ?)?");

  @Override
  protected void run(ITextEditor editor, ScriptText script, ITextSelection selection) {
    String text = script.text();
    int start = text.lastIndexOf('\n', selection.getOffset() - 1) + 1;
    int lineEnd =
        text.indexOf('\n', selection.getOffset() + Math.max(0, selection.getLength() - 1));
    int end = lineEnd < 0 ? text.length() : lineEnd;
    List<MatchResult> lines = LINE_START.matcher(text).region(start, end).results().toList();

    boolean allComments = lines.stream().allMatch(line -> line.group(1) != null);
    var edits = new MultiTextEdit();
    for (MatchResult line : lines) {
      edits.addChild(
          allComments
              ? new DeleteEdit(line.start(1), line.end() - line.start(1))
              : new InsertEdit(line.start(), "# "));
    }
    if (Edits.apply(editor, text, edits) && selection.getLength() > 0) {
      int growth = Editors.documentOf(editor).getLength() - text.length();
      editor.selectAndReveal(start, end + growth - start);
    }
  }
}
