package org.sluice.ui.editor;

import java.nio.file.Path;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.ITextViewer;
import org.sluice.ui.Tasks;
import org.sluice.ui.scripts.FileChanges;
import org.sluice.ui.scripts.ScriptText;

/** Tells the problem checker and the preview of each keystroke. */
public final class ChangeAnnouncer extends DocumentExtension {
  @Override
  Runnable attach(ITextViewer viewer, IDocument document) {
    Path file = ScriptText.fileOf(document);
    Runnable stop = DocumentFollower.onChange(document, () -> FileChanges.announce(file));
    return () -> {
      stop.run();
      // Unsaved text goes with its editor, which lets go of it only after this call.
      Tasks.onUiThread(() -> FileChanges.announce(file));
    };
  }
}
