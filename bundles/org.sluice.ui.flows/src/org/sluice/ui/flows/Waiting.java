package org.sluice.ui.flows;

import java.lang.reflect.InvocationTargetException;
import java.time.Duration;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.jface.wizard.WizardPage;
import org.sluice.engine.failure.JobFailure;

/** Work that a wizard does on Finish, while it stays open to show a failure. */
public final class Waiting {
  private static final int POLL_MILLISECONDS = 100;

  private Waiting() {}

  /** Shows progress, and the message of a {@link JobFailure}. Cancel interrupts the work. */
  public static boolean succeeds(WizardPage page, String activity, Runnable work) {
    try {
      page.getWizard().getContainer().run(true, true, monitor -> await(activity, work, monitor));
      return true;
    } catch (InvocationTargetException e) {
      if (!(e.getCause() instanceof JobFailure failure)) {
        throw new IllegalStateException(e);
      }
      MessageDialog.openError(
          page.getShell(), page.getWizard().getWindowTitle(), failure.getMessage());
      return false;
    } catch (InterruptedException _) {
      return false;
    }
  }

  private static void await(String activity, Runnable work, IProgressMonitor monitor)
      throws InvocationTargetException, InterruptedException {
    monitor.beginTask(activity, IProgressMonitor.UNKNOWN);
    var task = new FutureTask<>(work, activity);
    Thread worker = Thread.ofPlatform().daemon().start(task);
    while (!worker.join(Duration.ofMillis(POLL_MILLISECONDS))) {
      if (monitor.isCanceled()) {
        worker.interrupt();
      }
    }
    if (task.state() == Future.State.FAILED) {
      if (monitor.isCanceled()) {
        throw new InterruptedException();
      }
      throw new InvocationTargetException(task.exceptionNow());
    }
  }
}
