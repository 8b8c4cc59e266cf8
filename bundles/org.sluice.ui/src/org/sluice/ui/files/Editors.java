package org.sluice.ui.files;

import java.nio.file.Path;
import java.util.function.Consumer;
import org.eclipse.jface.text.BadLocationException;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.IRegion;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.IWorkbench;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.IWorkbenchWindow;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.ide.IDE;
import org.eclipse.ui.texteditor.IEditorStatusLine;
import org.eclipse.ui.texteditor.ITextEditor;
import org.sluice.engine.plan.Span;
import org.sluice.ui.Tasks;

/** Opens files, wherever they lie, and shows a place in them. */
public final class Editors {
  private Editors() {}

  public static IWorkbenchPage page() {
    IWorkbench workbench = PlatformUI.getWorkbench();
    IWorkbenchWindow active = workbench.getActiveWorkbenchWindow();
    return (active == null ? workbench.getWorkbenchWindows()[0] : active).getActivePage();
  }

  public static IDocument documentOf(ITextEditor editor) {
    return editor.getDocumentProvider().getDocument(editor.getEditorInput());
  }

  public static void open(Path path) {
    open(path, _ -> {});
  }

  /** Opens a script with this stretch of it selected. */
  public static void open(Span span) {
    open(
        Path.of(span.file()),
        editor -> {
          if (editor instanceof ITextEditor text) {
            text.selectAndReveal(span.offset(), span.length());
          }
        });
  }

  /** Opens the file with this line, counted from 1, selected. */
  public static void openLine(Path path, long line) {
    open(
        path,
        editor -> {
          if (editor instanceof ExcerptEditor excerpt) {
            excerpt.showLine(line);
          } else if (editor instanceof ITextEditor text) {
            selectLine(text, line);
          }
        });
  }

  private static void selectLine(ITextEditor editor, long line) {
    try {
      IRegion region =
          documentOf(editor).getLineInformation(Math.clamp(line - 1, 0, Integer.MAX_VALUE));
      editor.selectAndReveal(region.getOffset(), region.getLength());
    } catch (BadLocationException _) {
      tell(editor, "The file no longer has a line " + line + ".");
    }
  }

  /** Says in the status line, until the caret moves, why something did not happen. */
  public static void tell(ITextEditor editor, String message) {
    editor.getAdapter(IEditorStatusLine.class).setMessage(true, message, null);
  }

  public static void open(Path path, Consumer<IEditorPart> then) {
    String task = "Open " + path.getFileName();
    Tasks.run(
        task,
        _ -> WorkspaceFiles.findOrLink(path),
        file -> {
          try {
            then.accept(IDE.openEditor(page(), file));
          } catch (PartInitException e) {
            Tasks.showFailure(task, e);
          }
        });
  }
}
