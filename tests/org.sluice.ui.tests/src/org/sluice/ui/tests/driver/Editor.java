package org.sluice.ui.tests.driver;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import org.eclipse.core.resources.IFile;
import org.eclipse.jface.text.ITextSelection;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.jface.text.Position;
import org.eclipse.jface.text.source.IAnnotationModel;
import org.eclipse.jface.text.source.ISourceViewer;
import org.eclipse.ui.ide.IDE;
import org.eclipse.ui.texteditor.ITextEditor;
import org.eclipse.ui.texteditor.MarkerAnnotation;

/** A text editor that is open in the window. */
public record Editor(ITextEditor part) {
  public static Editor open(IFile file) {
    Ui.read(() -> IDE.openEditor(Ui.page(), file));
    return awaitActive(file.getName());
  }

  public static Editor awaitActive(String fileName) {
    Ui.awaitEqual(
        fileName + " - Sluice", () -> Ui.page().getWorkbenchWindow().getShell().getText());
    return new Editor((ITextEditor) Ui.read(() -> Ui.page().getActiveEditor()));
  }

  public ITextViewer viewer() {
    return part.getAdapter(ITextViewer.class);
  }

  public String text() {
    return viewer().getDocument().get();
  }

  /** Call on the UI thread. */
  public String selection() {
    return ((ITextSelection) part.getSelectionProvider().getSelection()).getText();
  }

  /** The stretches of text that are underlined as problems. */
  public List<String> marks() {
    IAnnotationModel model = ((ISourceViewer) viewer()).getAnnotationModel();
    List<String> marked = new ArrayList<>();
    model
        .getAnnotationIterator()
        .forEachRemaining(
            annotation -> {
              Position at = model.getPosition(annotation);
              if (annotation instanceof MarkerAnnotation && at != null) {
                marked.add(text().substring(at.offset, at.offset + at.length));
              }
            });
    return marked;
  }

  /** Gives the editor the focus, and selects the last occurrence of some text. */
  public void select(String text) {
    place(text, 0, text.length());
  }

  public void placeCaretAfter(String text) {
    place(text, text.length(), 0);
  }

  private void place(String text, int skip, int length) {
    int offset = text().lastIndexOf(text);
    assertTrue(offset >= 0, "The editor does not hold " + text);
    Ui.run(
        () -> {
          Ui.page().activate(part);
          part.selectAndReveal(offset + skip, length);
        });
    Ui.await("the editor to have the focus", () -> viewer().getTextWidget().isFocusControl());
  }
}
