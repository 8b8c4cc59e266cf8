package org.sluice.flow.run;

import java.nio.file.Path;
import org.sluice.engine.run.Summary;
import org.sluice.engine.store.Stores;

/** The program in which a flow runs. It runs the jobs its own way, and talks to the user. */
public interface FlowHost {
  /** Runs a script, whose relative paths start at its own folder, with the flow's databases. */
  Summary runJob(Path script, Stores stores);

  /** Tells the user of a step's failure, and returns the exit status for it. */
  int report(RuntimeException failure);

  void changed(PlannedStep step, StepEvent event);
}
