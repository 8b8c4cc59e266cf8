package org.sluice.ui.wizards.edit;

import java.nio.file.Path;
import org.eclipse.jface.text.ITextSelection;
import org.eclipse.ui.texteditor.ITextEditor;
import org.sluice.design.job.FieldEdit;
import org.sluice.lang.source.FileKind;
import org.sluice.lang.source.SourceText;
import org.sluice.ui.Tasks;
import org.sluice.ui.editor.ScriptHandler;
import org.sluice.ui.files.Editors;
import org.sluice.ui.scripts.ScriptText;
import org.sluice.ui.wizards.layout.FieldDialog;

/** Source &gt; Edit Field. */
public final class EditFieldHandler extends ScriptHandler {
  /** Makes a layout file a job, in which its fields are those of a source. */
  private static final String AS_SOURCE = "/INFILE=layout\n";

  @Override
  protected void run(ITextEditor editor, ScriptText script, ITextSelection selection) {
    boolean inJob = !FileKind.isFragment(script.file());
    String lead =
        inJob
            ? ""
            : AS_SOURCE.replace("\n", new SourceText(script.file(), script.text()).lineEnd());
    Path job =
        inJob ? script.file() : script.file().resolveSibling(script.file().getFileName() + ".scl");
    Tasks.run(
        "Edit Field",
        _ ->
            FieldEdit.at(
                EditorDrafts.load(new ScriptText(job, lead + script.text())),
                lead.length() + selection.getOffset()),
        found ->
            found.ifPresentOrElse(
                field ->
                    FieldDialog.open(Tasks.shell(), field, inJob)
                        .ifPresent(
                            changed ->
                                EditorDrafts.apply(
                                    editor, script, changed.text().substring(lead.length()))),
                () -> Editors.tell(editor, "Put the cursor in a /FIELD statement.")));
  }
}
