package org.sluice.ui.run;

import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.Status;
import org.eclipse.core.runtime.jobs.IJobFunction;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.debug.core.ILaunch;
import org.eclipse.debug.core.model.RuntimeProcess;
import org.eclipse.debug.ui.DebugUITools;
import org.eclipse.ui.console.ConsolePlugin;
import org.sluice.lang.source.FileKind;
import org.sluice.ui.Tasks;
import org.sluice.ui.files.WorkspaceFiles;

/** A running job, as the Console and the status bar know it. */
final class JobProcess extends RuntimeProcess {
  /** The process type that the Console's extensions in {@code plugin.xml} name. */
  private static final String TYPE = "org.sluice.ui.job";

  private static final int POLL_MILLISECONDS = 100;
  private static final int STOP_SECONDS = 5;

  private final Process process;
  private final Path script;
  private final CountDownLatch ended = new CountDownLatch(1);
  private volatile boolean stopRequested;

  private JobProcess(ILaunch launch, Process process, Path script) {
    // The Console asks for these while the superclass is still being constructed.
    this.process = process;
    this.script = script;
    String name = script.getFileName().toString();
    super(launch, process, name, Map.of(ATTR_PROCESS_TYPE, TYPE, ATTR_PROCESS_LABEL, name));
  }

  /** Adds the process to the launch, and shows its progress until it ends. */
  static void watch(ILaunch launch, Process process, Path script) {
    var latest = new AtomicReference<>(new ProgressLine(0, "starting"));
    RunListener progress =
        line -> {
          Optional<ProgressLine> parsed = ProgressLine.parse(line);
          parsed.ifPresent(latest::set);
          return parsed.isPresent();
        };
    RunListener listener =
        FileKind.isFlow(script) ? progress.before(FlowRuns.follow(script)) : progress;
    var job = new JobProcess(launch, new ProgressFilter(process, listener), script);
    RunningJobs.started(job);
    // The platform would show the Console only once the job writes to it.
    Tasks.onUiThread(
        () ->
            Optional.ofNullable(DebugUITools.getConsole(job))
                .ifPresent(ConsolePlugin.getDefault().getConsoleManager()::showConsoleView));
    IJobFunction follow = monitor -> job.follow(latest::get, monitor);
    Job.create("Running " + job.getLabel(), follow).schedule();
  }

  private IStatus follow(Supplier<ProgressLine> latest, IProgressMonitor monitor) {
    monitor.beginTask("", 100);
    int shown = 0;
    try {
      while (!process.waitFor(POLL_MILLISECONDS, TimeUnit.MILLISECONDS)) {
        ProgressLine progress = latest.get();
        monitor.subTask(progress.activity());
        showInTitle(progress.activity());
        if (progress.percent() > shown) {
          monitor.worked(progress.percent() - shown);
          shown = progress.percent();
        }
        if (monitor.isCanceled() && !stopRequested) {
          terminate();
        }
      }

      return Status.OK_STATUS;
    } catch (InterruptedException _) {
      Thread.currentThread().interrupt();
      return Status.CANCEL_STATUS;
    } finally {
      RunningJobs.ended(this);
      WorkspaceFiles.refresh();
      ended.countDown();
    }
  }

  @Override
  protected void terminated() {
    // The Console takes no new title after the end has been announced.
    showInTitle("ended");
    super.terminated();
  }

  /** Once the process has ended its outcome wins, whichever thread comes last. */
  private synchronized void showInTitle(String activity) {
    setAttribute(
        ATTR_PROCESS_LABEL, getLabel() + ": " + (process.isAlive() ? activity : outcome()));
  }

  private String outcome() {
    if (process.exitValue() == 0) {
      return "done";
    }
    return stopRequested ? "stopped" : "failed";
  }

  boolean runs(Path job) {
    return script.equals(job) && process.isAlive();
  }

  /** Stops the job, and gives it a moment to remove its scratch files. */
  void stopAndWait() throws InterruptedException {
    terminate();
    ended.await(STOP_SECONDS, TimeUnit.SECONDS);
  }

  /** The job's script, or the flow. */
  Path script() {
    return script;
  }

  /**
   * Asks the job to stop, and returns at once. Unlike {@link Process#destroy}, this leaves its
   * streams open, so its last words reach the Console.
   */
  @Override
  public void terminate() {
    stopRequested = true;
    // On Windows the launcher stays alive as the job's parent.
    process.descendants().forEach(ProcessHandle::destroy);
    process.toHandle().destroy();
  }
}
