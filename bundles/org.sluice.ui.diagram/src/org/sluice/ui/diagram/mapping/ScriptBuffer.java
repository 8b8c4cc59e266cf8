package org.sluice.ui.diagram.mapping;

import java.util.ArrayList;
import java.util.List;
import org.eclipse.core.commands.ExecutionException;
import org.eclipse.core.filebuffers.FileBuffers;
import org.eclipse.core.filebuffers.ITextFileBuffer;
import org.eclipse.core.filebuffers.ITextFileBufferManager;
import org.eclipse.core.filebuffers.LocationKind;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.ILog;
import org.eclipse.core.runtime.IPath;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.jface.text.BadLocationException;
import org.eclipse.jface.text.IDocument;
import org.eclipse.text.undo.DocumentUndoManagerRegistry;
import org.eclipse.text.undo.IDocumentUndoManager;
import org.sluice.lang.diagnostic.TextEdit;
import org.sluice.ui.Tasks;
import org.sluice.ui.diagram.History;
import org.sluice.ui.editor.DocumentFollower;
import org.sluice.ui.editor.Edits;

/** The text of a script and its undo history, both shared with any text editor that has it open. */
final class ScriptBuffer {
  private final IPath location;
  private final ITextFileBuffer buffer;
  private final IDocument document;
  private final IDocumentUndoManager undoManager;
  private final List<Runnable> closing = new ArrayList<>();

  /** Reads the file, so call it in the background. */
  ScriptBuffer(IFile file) throws CoreException {
    location = file.getFullPath();
    manager().connect(location, LocationKind.IFILE, null);
    buffer = manager().getTextFileBuffer(location, LocationKind.IFILE);
    document = buffer.getDocument();
    DocumentUndoManagerRegistry.connect(document);
    undoManager = DocumentUndoManagerRegistry.getDocumentUndoManager(document);
    undoManager.connect(this);
  }

  /** Calls a listener, on any thread, when the text changes, until the buffer is closed. */
  void onChange(Runnable listener) {
    closing.add(DocumentFollower.onChange(document, listener));
  }

  String text() {
    return document.get();
  }

  void restore(String text) {
    if (!text.equals(text())) {
      document.set(text);
    }
  }

  /** Applies edits as one step of the history. */
  void apply(List<TextEdit> edits) throws CoreException {
    buffer.validateState(null, Tasks.shell());
    undoManager.beginCompoundChange();
    try {
      Edits.of(edits).apply(document);

    } catch (BadLocationException e) {
      throw new IllegalArgumentException("An edit lies outside its text", e);
    } finally {
      undoManager.endCompoundChange();
    }
  }

  History history() {
    return new History(
        undoManager.undoable(), undoManager.redoable(), () -> step(true), () -> step(false));
  }

  private void step(boolean back) {
    try {
      if (back) {
        undoManager.undo();
      } else {
        undoManager.redo();
      }
    } catch (ExecutionException e) {
      Tasks.showFailure(back ? "Undo" : "Redo", e);
    }
  }

  boolean isDirty() {
    return buffer.isDirty();
  }

  /** Whether another editor would keep the unsaved text. */
  boolean isShared() {
    return buffer.isShared();
  }

  boolean hasChangedOnDisk() {
    return !buffer.isSynchronized();
  }

  void save(IProgressMonitor monitor) throws CoreException {
    buffer.commit(monitor, true);
  }

  void close() {
    closing.forEach(Runnable::run);
    undoManager.disconnect(this);
    DocumentUndoManagerRegistry.disconnect(document);
    try {
      manager().disconnect(location, LocationKind.IFILE, null);
    } catch (CoreException e) {
      ILog.get().warn("A script could not be let go.", e);
    }
  }

  private static ITextFileBufferManager manager() {
    return FileBuffers.getTextFileBufferManager();
  }
}
