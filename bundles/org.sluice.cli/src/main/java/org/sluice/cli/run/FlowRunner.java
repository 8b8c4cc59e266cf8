package org.sluice.cli.run;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import org.sluice.cli.call.CancelOnSignal;
import org.sluice.cli.call.ExitStatus;
import org.sluice.cli.call.Failures;
import org.sluice.cli.call.Streams;
import org.sluice.cli.script.CheckedFlow;
import org.sluice.engine.failure.JobFailure;
import org.sluice.engine.plan.PlanException;
import org.sluice.engine.resource.StretchedKeys;
import org.sluice.engine.run.Summary;
import org.sluice.engine.store.Stores;
import org.sluice.flow.edit.Task;
import org.sluice.flow.run.FlowCheck;
import org.sluice.flow.run.FlowHost;
import org.sluice.flow.run.FlowPlan;
import org.sluice.flow.run.FlowRun;
import org.sluice.flow.run.PlannedStep;
import org.sluice.flow.run.RunLock;
import org.sluice.flow.run.StepEvent;
import org.sluice.lang.Compilation;
import org.sluice.lang.Mode;
import org.sluice.lang.diagnostic.Diagnostic;

/** Takes a flow from its file to its last step. Only a call that names a flow loads this class. */
final class FlowRunner implements FlowHost {
  private final FlowPlan plan;
  private final FlowCheck check;
  private final RunOptions options;
  private final Streams streams;
  private final StretchedKeys keys = new StretchedKeys();

  private FlowRunner(CheckedFlow flow, RunOptions options, Streams streams) {
    this.plan = flow.plan();
    this.check = flow.check();
    this.options = options;
    this.streams = streams;
  }

  static int run(Path flow, RunOptions options, RunCommand.FlowOptions own, Streams streams) {
    return CheckedFlow.of(flow, options.script, Mode.RUN, streams.err())
        .map(checked -> new FlowRunner(checked, options, streams).run(own))
        .orElse(ExitStatus.WRONG);
  }

  private int run(RunCommand.FlowOptions own) {
    OptionalInt first = own.from == null ? OptionalInt.of(0) : plan.indexOf(own.from);
    if (first.isEmpty()) {
      List<String> ids = plan.steps().stream().map(PlannedStep::id).toList();
      tell("--from: no step is " + own.from + "; there are " + String.join(", ", ids));
      return ExitStatus.WRONG;
    }
    if (first.getAsInt() > 0 && !plan.isResumable()) {
      tell("its steps read one snapshot, so it can only run from its start");
      return ExitStatus.WRONG;
    }
    if (!admitsJobsFrom(first.getAsInt())) {
      return ExitStatus.WRONG;
    }
    try (var _ = own.exclusive || plan.exclusive() ? lock() : null) {
      return execute(first.getAsInt());
    }
  }

  /** Reports each job that is yet to run and cannot run here, before any step has run. */
  private boolean admitsJobsFrom(int first) {
    boolean admitted = true;
    for (Task task : plan.tasksFrom(first)) {
      if (task instanceof Task.Script(String path)) {
        try {
          requireNonNull(check.scripts().get(plan.resolve(path)))
              .plan()
              .ifPresent(options.venue::admit);
        } catch (PlanException refusal) {
          report(refusal);
          admitted = false;
        }
      }
    }
    return admitted;
  }

  private RunLock lock() {
    return RunLock.take(RunLock.fileFor(plan.file()))
        .orElseThrow(() -> new JobFailure(plan.file() + ": another run of this flow is under way"));
  }

  private int execute(int first) {
    long start = System.nanoTime();
    var run = new FlowRun(plan, options.script.variables, this);
    try (var _ = new CancelOnSignal(run::cancel)) {
      Optional<FlowRun.Stop> stop = run.execute(first);
      stop.ifPresent(this::explain);
      if (stop.isEmpty() && !options.quiet) {
        int count = plan.steps().size() - first;
        Duration time = Duration.ofNanos(System.nanoTime() - start);
        tell(count + (count == 1 ? " step " : " steps ") + Summary.doneIn(time));
      }
      return stop.map(FlowRun.Stop::status).orElse(ExitStatus.DONE);
    }
  }

  private void explain(FlowRun.Stop stop) {
    PlannedStep step = stop.step();
    boolean resumes = plan.isResumable() && !step.equals(plan.steps().getFirst());
    if (stop.status() != ExitStatus.CLOSED_PIPE) {
      tell(
          "stopped at "
              + plan.titleOf(step)
              + (resumes ? "; resume with --from " + step.id() : ""));
    }
  }

  @Override
  public Summary runJob(Path script, Stores stores) {
    // An earlier step may have rewritten a layout since the check.
    Compilation compilation = options.script.compiler(Mode.RUN).compile(script);
    for (Diagnostic diagnostic : compilation.diagnostics()) {
      if (diagnostic.isError()) {
        throw new PlanException(diagnostic.at(), diagnostic.message());
      }
    }
    return new JobRunner(options, streams)
        .run(compilation.plan().orElseThrow(), script, stores, keys);
  }

  @Override
  public int report(RuntimeException failure) {
    return new Failures(streams.err()).report(failure);
  }

  @Override
  public void changed(PlannedStep step, StepEvent event) {
    if (options.progressLines) {
      streams.err().println(event.line());
    }
    if (options.quiet) {
      return;
    }
    if (event.state() == StepEvent.State.RUNNING) {
      streams.err().println("== " + plan.titleOf(step));
    } else if (event.state() == StepEvent.State.DONE && step.task() instanceof Task.Sql) {
      streams.err().printf(Locale.ROOT, "done; rows changed: %,d%n", event.written());
    }
  }

  private void tell(String message) {
    streams.err().println(plan.file() + ": " + message);
  }
}
