package org.sluice.ui.run;

import org.eclipse.core.commands.ExecutionEvent;
import org.sluice.ui.CommandHandler;

/** Run &gt; Stop. */
public final class StopHandler extends CommandHandler {
  @Override
  protected void run(ExecutionEvent event) {
    RunningJobs.stopLatest();
  }
}
