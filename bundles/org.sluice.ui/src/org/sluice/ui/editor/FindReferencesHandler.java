package org.sluice.ui.editor;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.eclipse.jface.text.ITextSelection;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.texteditor.ITextEditor;
import org.sluice.engine.plan.Span;
import org.sluice.ui.Tasks;
import org.sluice.ui.editor.ReferencesView.Reference;
import org.sluice.ui.files.Editors;
import org.sluice.ui.scripts.ScriptText;
import org.sluice.ui.scripts.WorkspaceScripts;

/** Navigate &gt; Find References. */
public final class FindReferencesHandler extends ScriptHandler {
  private static final String TASK = "Find References";

  @Override
  protected void run(ITextEditor editor, ScriptText script, ITextSelection selection) {
    Tasks.run(TASK, _ -> find(script, selection.getOffset()), found -> show(editor, found));
  }

  private static List<Reference> find(ScriptText script, int caret) throws IOException {
    Map<String, List<String>> linesOfFile = new HashMap<>();
    List<Reference> found = new ArrayList<>();
    for (Span at : WorkspaceScripts.services().references(script.file(), script.text(), caret)) {
      List<String> lines = linesOfFile.get(at.file());
      if (lines == null) {
        lines = new WorkspaceScripts().read(Path.of(at.file())).lines().toList();
        linesOfFile.put(at.file(), lines);
      }
      found.add(
          new Reference(at, at.line() > lines.size() ? "" : lines.get(at.line() - 1).strip()));
    }
    return found;
  }

  private static void show(ITextEditor editor, List<Reference> found) {
    if (found.isEmpty()) {
      Editors.tell(editor, "Put the caret on a field, an alias or a condition.");
      return;
    }
    try {
      ((ReferencesView) Editors.page().showView(ReferencesView.ID)).show(found);
    } catch (PartInitException e) {
      Tasks.showFailure(TASK, e);
    }
  }
}
