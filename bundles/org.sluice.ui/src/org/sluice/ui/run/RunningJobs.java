package org.sluice.ui.run;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.eclipse.core.expressions.PropertyTester;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.swt.SWT;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.services.IEvaluationService;
import org.sluice.ui.Tasks;
import org.sluice.ui.files.Editors;

/** The jobs that this workbench has started and that have not ended. */
public final class RunningJobs {
  private static final List<JobProcess> JOBS = new CopyOnWriteArrayList<>();

  /** Answers the test {@code org.sluice.ui.jobRunning} in {@code plugin.xml}. */
  public static final class Tester extends PropertyTester {
    @Override
    public boolean test(Object receiver, String property, Object[] arguments, Object expected) {
      return any();
    }
  }

  private RunningJobs() {}

  static void started(JobProcess job) {
    JOBS.add(job);
    updateCommands();
  }

  static void ended(JobProcess job) {
    JOBS.remove(job);
    updateCommands();
  }

  private static void updateCommands() {
    Tasks.onUiThread(
        () ->
            PlatformUI.getWorkbench()
                .getService(IEvaluationService.class)
                .requestEvaluation("org.sluice.ui.jobRunning"));
  }

  private static boolean any() {
    return !JOBS.isEmpty();
  }

  static boolean isRunning(Path script) {
    return JOBS.stream().anyMatch(job -> job.runs(script));
  }

  /** Stops the job that was started last. */
  static void stopLatest() {
    JOBS.stream().reduce((_, later) -> later).ifPresent(JobProcess::terminate);
  }

  public static void stopAll() {
    try {
      for (JobProcess job : JOBS) {
        job.stopAndWait();
      }
    } catch (InterruptedException _) {
      Thread.currentThread().interrupt();
    }
  }

  /** Whether the workbench may close, which stops its jobs. Asks the user if there are any. */
  public static boolean confirmStop() {
    return !any()
        || MessageDialog.open(
                MessageDialog.QUESTION,
                Editors.page().getWorkbenchWindow().getShell(),
                "A Job Is Running",
                "Closing Sluice stops the job. Its targets stay as they were.",
                SWT.NONE,
                "Stop and Close",
                "Keep Running")
            == 0;
  }
}
