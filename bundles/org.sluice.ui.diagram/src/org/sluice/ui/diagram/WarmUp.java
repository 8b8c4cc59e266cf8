package org.sluice.ui.diagram;

import org.eclipse.core.runtime.ICoreRunnable;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.ui.IStartup;
import org.sluice.flow.diagram.Rehearsal;

/** Gets ready for the first diagram, in the background, soon after the window has opened. */
public final class WarmUp implements IStartup {
  /** What the user opens first should not have to share the processor. */
  private static final int DELAY_MILLISECONDS = 1_000;

  @Override
  public void earlyStartup() {
    ICoreRunnable rehearsal = _ -> Rehearsal.run();
    Job job = Job.createSystem("Prepare for diagrams", rehearsal);
    job.setPriority(Job.DECORATE);
    job.schedule(DELAY_MILLISECONDS);
  }
}
