package org.sluice.ui.editor;

import org.eclipse.jface.text.BadLocationException;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.IRewriteTarget;
import org.eclipse.text.edits.MultiTextEdit;
import org.eclipse.text.edits.ReplaceEdit;
import org.eclipse.text.edits.TextEdit;
import org.eclipse.ui.texteditor.ITextEditor;
import org.eclipse.ui.texteditor.ITextEditorExtension2;
import org.sluice.ui.files.Editors;

/** Changes an editor's text in one step of its undo history. */
public final class Edits {
  private Edits() {}

  public static TextEdit of(Iterable<org.sluice.lang.diagnostic.TextEdit> edits) {
    var all = new MultiTextEdit();
    edits.forEach(
        edit -> all.addChild(new ReplaceEdit(edit.at().offset(), edit.at().length(), edit.text())));
    return all;
  }

  /** Applies an edit that was made for the given text, and says whether that was still possible. */
  public static boolean apply(ITextEditor editor, String madeFor, TextEdit edit) {
    IDocument document = Editors.documentOf(editor);
    if (!((ITextEditorExtension2) editor).validateEditorInputState()) {
      return false;
    }
    if (!document.get().equals(madeFor)) {
      Editors.tell(editor, "The script has changed meanwhile. Try again.");
      return false;
    }
    IRewriteTarget target = editor.getAdapter(IRewriteTarget.class);
    target.beginCompoundChange();
    try {
      edit.apply(document, TextEdit.NONE);
      return true;
    } catch (BadLocationException e) {
      throw new IllegalArgumentException("An edit lies outside its text", e);
    } finally {
      target.endCompoundChange();
    }
  }
}
