package org.sluice.design.job;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.sluice.engine.plan.Span;
import org.sluice.lang.diagnostic.TextEdit;
import org.sluice.lang.edit.UnwritableException;
import org.sluice.lang.editor.EditorServices;
import org.sluice.lang.editor.RenameException;

/** Changes a name that a draft's own text declares, with all its uses, as the editor does. */
final class Renames {
  private Renames() {}

  static JobDraft of(JobDraft draft, Span declaration, String name) {
    try {
      List<TextEdit> edits =
          new EditorServices(draft.files())
              .rename(draft.file(), draft.text(), declaration.offset(), name);
      for (TextEdit edit : edits) {
        if (!draft.sourceText().holds(edit.at())) {
          throw new UnwritableException(
              "%s uses this name too. Use Rename in the script, which changes both files."
                  .formatted(Path.of(edit.at().file()).getFileName()));
        }
      }
      return draft.withText(TextEdit.apply(draft.text(), edits));
    } catch (RenameException e) {
      throw new UnwritableException(Objects.requireNonNull(e.getMessage()));
    }
  }

  /** Renames in one step, and makes the other changes in a second. A source's column stays. */
  static JobDraft ofField(DraftFields fields, int index, FieldDefinition wanted) {
    DraftField field = fields.get(index);
    DraftFields renamed = fields.in(of(fields.draft(), fields.declaration(index), wanted.name()));
    boolean foundByName =
        field.value().equals(FieldValue.STORED) && fields.hasColumns() && wanted.column().isEmpty();
    return renamed.change(
        index,
        wanted
            .withValue(
                wanted.value().equals(field.value()) ? renamed.get(index).value() : wanted.value())
            .withColumn(foundByName ? field.name() : wanted.column()));
  }
}
