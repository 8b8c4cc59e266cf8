package org.sluice.cli.call;

import java.io.PrintWriter;
import org.sluice.engine.failure.JobFailure;
import org.sluice.engine.plan.PlanException;
import org.sluice.lang.diagnostic.Diagnostic;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** Turns whatever goes wrong into words and an exit status. */
public final class Failures {
  private final PrintWriter err;

  public Failures(PrintWriter err) {
    this.err = err;
  }

  /** Tells the user what is wrong with a call, and returns its exit status. */
  public int reportCall(ParameterException mistake) {
    String command = mistake.getCommandLine().getCommandSpec().qualifiedName();
    err.println(command + ": " + Explanations.of(mistake));
    UnmatchedArgumentException.printSuggestions(mistake, err);
    err.println("See '" + command + " --help'.");
    return ExitStatus.WRONG;
  }

  /** Tells the user of a failure, and returns its exit status. */
  public int report(Throwable problem) {
    return switch (problem) {
      case JobFailure failure when failure.reason() == JobFailure.Reason.CLOSED_PIPE ->
          ExitStatus.CLOSED_PIPE;
      case JobFailure failure -> fail(Explanations.of(failure));
      case PlanException mistake -> {
        String message = String.valueOf(mistake.getMessage());
        err.println(Diagnostic.error(mistake.at(), message).render());
        yield ExitStatus.WRONG;
      }
      case OutOfMemoryError _ -> fail("sluice: out of memory; try a smaller --memory");
      default -> reportFault(problem);
    };
  }

  private int reportFault(Throwable fault) {
    if (System.getenv("SLUICE_TRACE") != null) {
      fault.printStackTrace(err);
    }
    return fail("sluice: internal error: " + fault + "; set SLUICE_TRACE=1 for a report of it");
  }

  private int fail(String message) {
    err.println(message);
    return ExitStatus.FAILED;
  }
}
