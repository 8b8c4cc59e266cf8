package org.sluice.ui.preview;

import java.nio.file.Path;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.Status;
import org.eclipse.core.runtime.jobs.Job;
import org.sluice.engine.failure.JobFailure;
import org.sluice.engine.resource.StretchedKeys;
import org.sluice.ui.Tasks;

/** Previews one state of a job in the background, and shows the result unless it is abandoned. */
final class PreviewTask extends Job {
  private final Path job;
  private final boolean requested;
  private final StretchedKeys keys;
  private final PreviewPane pane;
  private volatile boolean abandoned;

  PreviewTask(Path job, boolean requested, StretchedKeys keys, PreviewPane pane) {
    super("Preview " + job.getFileName());
    this.job = job;
    this.requested = requested;
    this.keys = keys;
    this.pane = pane;
    setSystem(!requested);
  }

  void abandon() {
    abandoned = true;
    cancel();
  }

  @Override
  protected IStatus run(IProgressMonitor monitor) {
    try {
      PreviewResult result = PreviewResult.of(job, requested, keys, monitor::isCanceled);
      Tasks.update(pane, () -> show(result));
      return Status.OK_STATUS;
    } catch (JobFailure failure) {
      Tasks.update(
          pane, () -> show(new PreviewResult.Refused(String.valueOf(failure.getMessage()))));
      return Status.CANCEL_STATUS;
    }
  }

  private void show(PreviewResult result) {
    if (!abandoned) {
      pane.show(job, result);
    }
  }
}
