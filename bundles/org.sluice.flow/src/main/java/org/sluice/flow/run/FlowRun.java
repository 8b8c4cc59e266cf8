package org.sluice.flow.run;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.sluice.engine.failure.JobFailure;
import org.sluice.engine.plan.Address;
import org.sluice.flow.edit.Task;
import org.sluice.flow.run.StepEvent.State;
import org.sluice.lang.source.ScriptFiles;
import org.sluice.stores.SharedDatabases;
import org.sluice.stores.connection.Connections;
import org.sluice.stores.connection.Endpoint;

/** One run of a checked flow: its steps in order, up to the first that fails. */
public final class FlowRun {
  /** A shell reports a program that a signal has ended with a status above this. */
  private static final int SIGNALLED = 128;

  private static final int SIGNAL_LAG_MILLISECONDS = 500;

  private final FlowPlan plan;
  private final Map<String, String> variables;
  private final FlowHost host;
  private final SharedDatabases databases = new SharedDatabases();
  private final ChildProcess shell = new ChildProcess();
  private final CountDownLatch cancellation = new CountDownLatch(1);

  /**
   * The step at which a run stopped.
   *
   * @param status never 0; a command's own
   */
  public record Stop(PlannedStep step, int status) {}

  /** The variables are added to the environment of commands. The host gives them to jobs. */
  public FlowRun(FlowPlan plan, Map<String, String> variables, FlowHost host) {
    this.plan = plan;
    this.variables = Map.copyOf(variables);
    this.host = host;
  }

  /**
   * Runs the steps from one index on.
   *
   * @return nothing if all of them succeed
   * @throws JobFailure if a snapshot cannot be taken
   */
  public Optional<Stop> execute(int first) {
    try (databases) {
      plan.snapshots().forEach(connection -> databases.snapshot(endpoint(connection)));
      for (PlannedStep step : plan.steps().subList(0, first)) {
        host.changed(step, StepEvent.of(step.id(), State.SKIPPED));
      }
      for (PlannedStep step : plan.steps().subList(first, plan.steps().size())) {
        int status = attempt(step);
        if (status != 0) {
          if (step.onFailure() != null && !wasCancelled(status)) {
            attempt(step.onFailure());
          }
          return Optional.of(new Stop(step, status));
        }
      }
      return Optional.empty();
    }
  }

  /** Ends a command or SQL step, from any thread, and starts no other step. The host stops jobs. */
  public void cancel() {
    cancellation.countDown();
    shell.stop();
    databases.close();
  }

  /** Ctrl-C reaches a command directly, and may end it before this process has heard of it. */
  private boolean wasCancelled(int status) {
    try {
      return cancellation.await(
          status > SIGNALLED ? SIGNAL_LAG_MILLISECONDS : 0, TimeUnit.MILLISECONDS);
    } catch (InterruptedException _) {
      Thread.currentThread().interrupt();
      return true;
    }
  }

  private int attempt(PlannedStep step) {
    host.changed(step, StepEvent.of(step.id(), State.RUNNING));
    int status;
    try {
      host.changed(step, perform(step));
      return 0;
    } catch (CommandFailure failure) {
      host.report(
          new JobFailure(step.label() + ": the command ended with status " + failure.status));
      status = failure.status;
    } catch (JobFailure failure) {
      if (failure.reason() == JobFailure.Reason.CANCELLED) {
        cancellation.countDown();
      }
      status = host.report(failure);
    } catch (RuntimeException failure) {
      status = host.report(failure);
    }
    host.changed(step, StepEvent.of(step.id(), State.FAILED));
    return status;
  }

  private StepEvent perform(PlannedStep step) throws CommandFailure {
    if (cancellation.getCount() == 0) {
      throw JobFailure.cancelled();
    }
    return switch (step.task()) {
      case Task.Script(String path) ->
          StepEvent.done(step.id(), host.runJob(plan.resolve(path), databases));
      case Task.Sql(String path, String connection) ->
          new StepEvent(step.id(), State.DONE, 0, runSql(plan.resolve(path), connection), 0);
      case Task.Command(String line) -> {
        runCommand(step, line);
        yield StepEvent.of(step.id(), State.DONE);
      }
    };
  }

  private long runSql(Path file, String connection) {
    try {
      String sql = ScriptFiles.DISK.read(file);
      return databases.execute(endpoint(connection), file.toString(), sql);
    } catch (IOException e) {
      throw JobFailure.of(file.toString(), "read", e);
    }
  }

  private void runCommand(PlannedStep step, String line) throws CommandFailure {
    var builder =
        new ProcessBuilder(
            ChildProcess.WINDOWS
                ? List.of("cmd.exe", "/d", "/s", "/c", '"' + line + '"')
                : List.of("/bin/sh", "-c", line));
    builder.directory(plan.folder().toAbsolutePath().toFile()).inheritIO();
    builder.environment().putAll(variables);
    try {
      int status = shell.run(builder);
      if (status != 0) {
        throw new CommandFailure(status);
      }
    } catch (IOException e) {
      throw JobFailure.of(step.label(), "start", e);
    }
  }

  private Endpoint endpoint(String connection) {
    return new Connections(plan.folder(), System::getenv).resolve(Address.Login.of(connection));
  }

  private static final class CommandFailure extends Exception {
    private static final long serialVersionUID = 1;

    private final int status;

    CommandFailure(int status) {
      this.status = status;
    }
  }
}
