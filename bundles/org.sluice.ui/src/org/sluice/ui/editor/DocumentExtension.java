package org.sluice.ui.editor;

import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.ITextInputListener;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.jface.text.reconciler.IReconciler;
import org.eclipse.jface.text.reconciler.IReconcilingStrategy;
import org.jspecify.annotations.Nullable;

/**
 * Something that is attached to whichever document an editor shows. It is a reconciler only to be
 * installed: the platform's own wait half a second after each keystroke.
 */
abstract class DocumentExtension implements IReconciler {
  private Runnable detach = () -> {};
  private Runnable stopListening = () -> {};

  /** Returns the action that undoes the attachment. */
  abstract Runnable attach(ITextViewer viewer, IDocument document);

  @Override
  public final void install(ITextViewer viewer) {
    var listener =
        new ITextInputListener() {
          @Override
          public void inputDocumentAboutToBeChanged(IDocument old, IDocument next) {}

          @Override
          public void inputDocumentChanged(IDocument old, IDocument next) {
            switchTo(viewer, next);
          }
        };
    viewer.addTextInputListener(listener);
    stopListening = () -> viewer.removeTextInputListener(listener);
    switchTo(viewer, viewer.getDocument());
  }

  private void switchTo(ITextViewer viewer, @Nullable IDocument document) {
    detach.run();
    detach = document == null ? () -> {} : attach(viewer, document);
  }

  @Override
  public final void uninstall() {
    stopListening.run();
    detach.run();
    detach = () -> {};
  }

  @Override
  public final @Nullable IReconcilingStrategy getReconcilingStrategy(String contentType) {
    return null;
  }
}
