package org.sluice.cli.run;

import org.sluice.engine.plan.Job;
import org.sluice.engine.plan.PlanException;
import org.sluice.engine.run.JobRun;
import org.sluice.engine.run.Run;
import org.sluice.engine.run.RunSettings;

/** Where a process runs its jobs. The launcher picks it, as Spark needs a class path of its own. */
public interface Venue {
  Venue THIS_MACHINE = new ThisMachine();

  /** Whether it heeds {@link SparkOptions}. */
  boolean isSpark();

  /**
   * Refuses a job that cannot run here. It opens no data.
   *
   * @throws PlanException naming the statement that is in the way
   */
  void admit(Job job);

  Run prepare(Job job, RunSettings settings, SparkOptions options);

  /** The engine in this process, which runs any job. */
  final class ThisMachine implements Venue {
    private ThisMachine() {}

    @Override
    public boolean isSpark() {
      return false;
    }

    @Override
    public void admit(Job job) {}

    @Override
    public Run prepare(Job job, RunSettings settings, SparkOptions options) {
      return new JobRun(job, settings);
    }
  }
}
