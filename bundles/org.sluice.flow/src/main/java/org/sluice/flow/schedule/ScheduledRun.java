package org.sluice.flow.schedule;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.temporal.ChronoUnit;
import java.util.OptionalInt;
import org.sluice.engine.failure.JobFailure;
import org.sluice.flow.run.ChildProcess;
import org.sluice.flow.run.RunLock;

/**
 * What the scheduler starts. The flow runs in a process of its own, so that its log and its result
 * are kept however that ends.
 */
public final class ScheduledRun {
  private final ScheduleFile file;
  private final ChildProcess child = new ChildProcess();

  public ScheduledRun(ScheduleFile file) {
    this.file = file;
  }

  /**
   * Runs the flow, and returns its exit status.
   *
   * @throws JobFailure if it cannot start, or the last run has not ended
   */
  public int execute() {
    Schedule schedule = file.read();
    LocalDateTime now = LocalDateTime.now(ZoneId.systemDefault()).truncatedTo(ChronoUnit.SECONDS);
    try (RunLock lock = RunLock.take(file.lock()).orElse(null)) {
      if (lock == null) {
        String reason = "the run of " + now + " is left out, as the one before has not ended";
        log(reason);
        throw new JobFailure(file.name() + ": " + reason);
      }
      file.turnLog();
      file.record(now, OptionalInt.empty());
      int status = run(schedule);
      file.record(now, OptionalInt.of(status));
      return status;
    } catch (IOException e) {
      throw JobFailure.of(file.log().toString(), "write", e);
    }
  }

  /** Stops the flow, from any thread. */
  public void cancel() {
    child.stop();
  }

  private int run(Schedule schedule) throws IOException {
    ProcessBuilder builder = schedule.call("run", "--exclusive");
    builder.redirectInput(ProcessBuilder.Redirect.DISCARD.file());
    builder.redirectOutput(ProcessBuilder.Redirect.appendTo(file.log().toFile()));
    try {
      return child.run(builder);
    } catch (IOException e) {
      log(String.valueOf(e.getMessage()));
      return 1;
    }
  }

  private void log(String line) throws IOException {
    Files.writeString(
        file.log(),
        line + System.lineSeparator(),
        StandardOpenOption.CREATE,
        StandardOpenOption.APPEND);
  }
}
