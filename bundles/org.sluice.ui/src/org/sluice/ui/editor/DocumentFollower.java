package org.sluice.ui.editor;

import java.util.function.Consumer;
import java.util.function.Function;
import org.eclipse.core.runtime.Status;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.jface.text.DocumentEvent;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.IDocumentListener;
import org.eclipse.swt.widgets.Widget;
import org.sluice.ui.Tasks;
import org.sluice.ui.scripts.ScriptText;

/** Keeps something on the screen in step with a document. Each call returns how to stop. */
public final class DocumentFollower {
  /** Long enough to leave the processor to markers and completion during a burst of typing. */
  private static final int PAUSE_MILLISECONDS = 200;

  private DocumentFollower() {}

  /** Computes in the background once typing pauses, and shows a result that is still current. */
  static <T> Runnable follow(
      IDocument document, Widget widget, Function<ScriptText, T> compute, Consumer<T> show) {
    Job job =
        Job.createSystem(
            "Follow a script",
            _ -> {
              ScriptText script = ScriptText.of(document);
              T result = compute.apply(script);
              Tasks.update(
                  widget,
                  () -> {
                    if (script.isStillIn(document)) {
                      show.accept(result);
                    }
                  });
              return Status.OK_STATUS;
            });
    job.schedule();
    return onChange(
        document,
        () -> {
          job.cancel();
          job.schedule(PAUSE_MILLISECONDS);
        });
  }

  public static Runnable onChange(IDocument document, Runnable action) {
    var listener =
        new IDocumentListener() {
          @Override
          public void documentAboutToBeChanged(DocumentEvent event) {}

          @Override
          public void documentChanged(DocumentEvent event) {
            action.run();
          }
        };
    document.addDocumentListener(listener);
    return () -> document.removeDocumentListener(listener);
  }
}
