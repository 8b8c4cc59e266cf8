package org.sluice.ui;

import java.io.IOException;
import java.util.function.Consumer;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.Status;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Widget;
import org.eclipse.ui.PlatformUI;
import org.sluice.engine.failure.JobFailure;

/** Moves work off the UI thread, and its result back. */
public final class Tasks {
  /** Work that may touch files. */
  public interface Work<T> {
    T run(IProgressMonitor monitor) throws CoreException, IOException;
  }

  private Tasks() {}

  /**
   * Does the work in the background, then uses its result on the UI thread. The name is a verb
   * phrase, such as "Open job.scl", and heads the message if the work fails.
   */
  public static <T> void run(String name, Work<T> work, Consumer<T> then) {
    Job.create(
            name,
            monitor -> {
              try {
                T result = work.run(monitor);
                onUiThread(() -> then.accept(result));
              } catch (CoreException | IOException | JobFailure e) {
                onUiThread(() -> showFailure(name, e));
              }
              return Status.OK_STATUS;
            })
        .schedule();
  }

  public static void showFailure(String title, Exception failure) {
    MessageDialog.openError(shell(), title, failure.getMessage());
  }

  /** The parent for a dialog: the topmost one that is open, else the window. */
  public static Shell shell() {
    return PlatformUI.getWorkbench().getModalDialogShellProvider().getShell();
  }

  /** Runs the update later on the UI thread, unless the widget has gone by then. */
  public static void update(Widget widget, Runnable update) {
    onUiThread(
        () -> {
          if (!widget.isDisposed()) {
            update.run();
          }
        });
  }

  /** Runs the action later on the UI thread, unless the workbench has closed by then. */
  public static void onUiThread(Runnable action) {
    Display display = PlatformUI.getWorkbench().getDisplay();
    if (!display.isDisposed()) {
      display.asyncExec(
          () -> {
            if (PlatformUI.isWorkbenchRunning()) {
              action.run();
            }
          });
    }
  }
}
