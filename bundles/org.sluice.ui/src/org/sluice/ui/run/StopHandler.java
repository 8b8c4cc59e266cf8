package org.sluice.ui.run;

import org.eclipse.core.commands.ExecutionEvent;
import org.sluice.ui.CommandHandler;
import org.sluice.ui.Tasks;

/** Run &gt; Stop. */
public final class StopHandler extends CommandHandler {
  public StopHandler() {
    Runnable update = () -> setBaseEnabled(RunningJobs.any());
    RunningJobs.onChange(() -> Tasks.onUiThread(update));
    update.run();
  }

  @Override
  protected void run(ExecutionEvent event) {
    RunningJobs.stopLatest();
  }
}
