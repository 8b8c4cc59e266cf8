package org.sluice.ui.flows.moves;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.eclipse.core.filebuffers.FileBuffers;
import org.eclipse.core.filebuffers.ITextFileBuffer;
import org.eclipse.core.filebuffers.ITextFileBufferManager;
import org.eclipse.core.filebuffers.LocationKind;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IPath;
import org.eclipse.core.runtime.Status;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.swt.SWT;
import org.sluice.engine.failure.JobFailure;
import org.sluice.flow.edit.MovedScript;
import org.sluice.flow.edit.Moves;
import org.sluice.lang.edit.UnwritableException;
import org.sluice.lang.source.FileKind;
import org.sluice.ui.Tasks;
import org.sluice.ui.files.WorkspaceFiles;
import org.sluice.ui.scripts.WorkspaceScripts;
import org.sluice.ui.wizards.page.Places;

/**
 * New paths for the scripts that a move has touched. The user is asked, as their data may follow
 * next.
 */
record ScriptUpdates(List<Update> updates) {
  private static final String TITLE = "Update Paths";
  private static final int MOST_NAMED = 10;

  record Update(IFile script, String before, String after) {}

  /** Works them out in the background. */
  static ScriptUpdates after(Moves moves) {
    var updates = new ArrayList<Update>();
    var files = new WorkspaceScripts();
    for (IFile script : WorkspaceFiles.named(name -> FileKind.isJob(Path.of(name)))) {
      try {
        String before = files.read(Places.pathOf(script));
        String after = MovedScript.updated(Places.pathOf(script), before, moves, files);
        if (!after.equals(before)) {
          updates.add(new Update(script, before, after));
        }
      } catch (IOException | UnwritableException | JobFailure _) {
        // The script stays as it is, and its run or its markers say what is missing.
      }
    }
    return new ScriptUpdates(updates);
  }

  /** Asks on the UI thread. */
  void offer() {
    if (updates.isEmpty()) {
      return;
    }
    String names =
        updates.stream()
            .limit(MOST_NAMED)
            .map(update -> update.script().getName())
            .collect(Collectors.joining(", "));
    String question =
        "Paths in "
            + names
            + (updates.size() > MOST_NAMED ? " and others" : "")
            + " no longer lead to the same files. Update them?";
    if (MessageDialog.open(
            MessageDialog.QUESTION, Tasks.shell(), TITLE, question, SWT.NONE, "&Update", "&Leave")
        == 0) {
      try {
        for (Update update : updates) {
          apply(update);
        }
      } catch (CoreException e) {
        Tasks.showFailure(TITLE, e);
      }
    }
  }

  /** Through the buffer that an open editor shares, whose unsaved text stays unsaved. */
  private static void apply(Update update) throws CoreException {
    ITextFileBufferManager buffers = FileBuffers.getTextFileBufferManager();
    IPath path = update.script().getFullPath();
    buffers.connect(path, LocationKind.IFILE, null);
    try {
      ITextFileBuffer buffer = buffers.getTextFileBuffer(path, LocationKind.IFILE);
      boolean unsaved = buffer.isDirty();
      if (!buffer.getDocument().get().equals(update.before())) {
        throw new CoreException(
            Status.error(update.script().getName() + " has changed meanwhile. Check its paths."));
      }
      buffer.getDocument().set(update.after());
      if (!unsaved) {
        buffer.commit(null, false);
      }
    } finally {
      buffers.disconnect(path, LocationKind.IFILE, null);
    }
  }
}
