package org.sluice.cli;

import java.util.Arrays;
import java.util.Locale;
import org.sluice.engine.failure.JobFailure;
import org.sluice.engine.plan.PlanException;
import org.sluice.lang.diagnostic.Diagnostic;
import picocli.CommandLine;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** Picks the command that a call names, and turns whatever goes wrong into words and a status. */
final class Commands {
  private final Streams streams;

  private enum Name {
    RUN,
    CHECK,
    PREVIEW,
    DISCOVER,
    RECONCILE,
    SET_FROM_COLUMN,
    PROFILE,
    RISK,
    PROTECT,
    FORMAT,
    FLOW,
    EXPORT,
    SCHEDULE,
    DIAGRAM,
    KEY,
    WORKBENCH,
    LSP;

    String word() {
      return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
  }

  Commands(Streams streams) {
    this.streams = streams;
  }

  int execute(String... args) {
    // Picocli's own warnings quote the arguments, and a variable's value may be a secret.
    CommandLine.tracer().setLevel(CommandLine.TraceLevel.OFF);
    try {
      return dispatch(args);
    } catch (RuntimeException | Error e) {
      return report(e);
    }
  }

  /** Picocli reads a command's annotations as it is added, so a call adds only the one it names. */
  private int dispatch(String[] args) {
    String first = args.length == 0 ? "" : args[0];
    var sluice = new CommandLine(new SluiceCommand());
    for (Name name : Name.values()) {
      if (name.word().equals(first)) {
        return execute(sluice.addSubcommand(command(name)), args);
      }
    }
    if (first.equals("sortcl")) {
      return execute(sortcl(), Arrays.copyOfRange(args, 1, args.length));
    }
    if (Arrays.stream(args).anyMatch(SortclCommand::isSpecification)) {
      return execute(sortcl(), args);
    }
    addAll(sluice);
    if (first.startsWith("-") || first.equals("help")) {
      return execute(sluice, args);
    }
    if (first.isEmpty()) {
      sluice.usage(streams.err());
      return ExitStatus.WRONG;
    }
    return reportCall(new ParameterException(sluice, Explanations.ofUnknownCommand(first, sluice)));
  }

  /** Gives the top command all its subcommands. */
  CommandLine addAll(CommandLine sluice) {
    for (Name name : Name.values()) {
      sluice.addSubcommand(command(name));
    }
    return sluice.addSubcommand(new CommandLine.HelpCommand());
  }

  private Object command(Name name) {
    return switch (name) {
      case RUN -> new RunCommand(streams);
      case CHECK -> new CheckCommand(streams);
      case PREVIEW -> new PreviewCommand(streams);
      case DISCOVER -> new DiscoverCommand(streams);
      case PROFILE -> new ProfileCommand(streams);
      case RISK -> new RiskCommand(streams);
      case PROTECT -> new ProtectCommand(streams);
      case RECONCILE -> new ReconcileCommand(streams);
      case SET_FROM_COLUMN -> new SetFromColumnCommand(streams);
      case FORMAT -> new FormatCommand(streams);
      case FLOW -> new FlowCommand(streams);
      case EXPORT -> new ExportCommand(streams);
      case SCHEDULE -> new ScheduleCommand(streams);
      case DIAGRAM -> new DiagramCommand(streams);
      case KEY -> new KeyCommand(streams);
      case WORKBENCH -> new WorkbenchCommand();
      case LSP -> new LspCommand(streams);
    };
  }

  private CommandLine sortcl() {
    return new CommandLine(new SortclCommand(streams));
  }

  private int execute(CommandLine commandLine, String[] args) {
    return commandLine
        .setOut(streams.text())
        .setErr(streams.err())
        .setExpandAtFiles(false)
        .setParameterExceptionHandler((mistake, _) -> reportCall(mistake))
        .setExecutionExceptionHandler((failure, _, _) -> report(failure))
        .execute(args);
  }

  private int reportCall(ParameterException mistake) {
    String command = mistake.getCommandLine().getCommandSpec().qualifiedName();
    streams.err().println(command + ": " + Explanations.of(mistake));
    UnmatchedArgumentException.printSuggestions(mistake, streams.err());
    streams.err().println("See '" + command + " --help'.");
    return ExitStatus.WRONG;
  }

  /** Tells the user of a failure, and returns its exit status. */
  int report(Throwable problem) {
    return switch (problem) {
      case JobFailure failure when failure.reason() == JobFailure.Reason.CLOSED_PIPE ->
          ExitStatus.CLOSED_PIPE;
      case JobFailure failure -> fail(Explanations.of(failure));
      case PlanException mistake -> {
        String message = String.valueOf(mistake.getMessage());
        streams.err().println(Diagnostic.error(mistake.at(), message).render());
        yield ExitStatus.WRONG;
      }
      case OutOfMemoryError _ -> fail("sluice: out of memory; try a smaller --memory");
      default -> reportFault(problem);
    };
  }

  private int reportFault(Throwable fault) {
    if (System.getenv("SLUICE_TRACE") != null) {
      fault.printStackTrace(streams.err());
    }
    return fail("sluice: internal error: " + fault + "; set SLUICE_TRACE=1 for a report of it");
  }

  private int fail(String message) {
    streams.err().println(message);
    return ExitStatus.FAILED;
  }
}
