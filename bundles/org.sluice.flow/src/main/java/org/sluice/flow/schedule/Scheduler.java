package org.sluice.flow.schedule;

import org.sluice.engine.failure.JobFailure;
import org.sluice.flow.run.ChildProcess;

/**
 * The system's scheduler. It touches only the entry of one schedule, and fails with a {@link
 * JobFailure}.
 */
public interface Scheduler {
  /** The property {@code sluice.crontab} names a program to call in place of {@code crontab}. */
  static Scheduler ofThisSystem() {
    return ChildProcess.WINDOWS
        ? new TaskScheduler("schtasks.exe")
        : new Crontab(System.getProperty("sluice.crontab", "crontab"));
  }

  /** What it is given in order to call {@code sluice schedule run} on a schedule's file. */
  String entry(Schedule schedule, ScheduleFile file);

  void install(Schedule schedule, ScheduleFile file);

  boolean has(ScheduleFile file);

  /** Does nothing if there is no entry. */
  void remove(ScheduleFile file);
}
