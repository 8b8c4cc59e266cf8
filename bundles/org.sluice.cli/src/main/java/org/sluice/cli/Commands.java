package org.sluice.cli;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.sluice.cli.call.ExitStatus;
import org.sluice.cli.call.Explanations;
import org.sluice.cli.call.Failures;
import org.sluice.cli.call.Streams;
import org.sluice.cli.flow.ExportCommand;
import org.sluice.cli.flow.FlowCommand;
import org.sluice.cli.flow.ScheduleCommand;
import org.sluice.cli.lsp.LspCommand;
import org.sluice.cli.privacy.KeyCommand;
import org.sluice.cli.privacy.ProfileCommand;
import org.sluice.cli.privacy.ProtectCommand;
import org.sluice.cli.privacy.RiskCommand;
import org.sluice.cli.run.RunCommand;
import org.sluice.cli.run.SortclCommand;
import org.sluice.cli.run.Venue;
import org.sluice.cli.script.CheckCommand;
import org.sluice.cli.script.DiagramCommand;
import org.sluice.cli.script.FormatCommand;
import org.sluice.cli.script.PreviewCommand;
import org.sluice.cli.source.DiscoverCommand;
import org.sluice.cli.source.ReconcileCommand;
import org.sluice.cli.source.SetFromColumnCommand;
import picocli.CommandLine;
import picocli.CommandLine.ParameterException;

/** Picks the command that a call names, and runs it. */
public final class Commands {
  private final Streams streams;
  private final Venue venue;
  private final Failures failures;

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
    this(streams, Venue.THIS_MACHINE);
  }

  public Commands(Streams streams, Venue venue) {
    this.streams = streams;
    this.venue = venue;
    this.failures = new Failures(streams.err());
  }

  /** Returns the exit status. */
  public int execute(String... args) {
    // Picocli's own warnings quote the arguments, and a variable's value may be a secret.
    CommandLine.tracer().setLevel(CommandLine.TraceLevel.OFF);
    try {
      return dispatch(args);
    } catch (RuntimeException | Error e) {
      return failures.report(e);
    }
  }

  /** Picocli reads a command's annotations as it is added, so a call adds only the one it names. */
  private int dispatch(String[] args) {
    String first = args.length == 0 ? "" : args[0];
    var sluice = new CommandLine(new SluiceCommand());
    for (Name name : offered()) {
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
    return failures.reportCall(
        new ParameterException(sluice, Explanations.ofUnknownCommand(first, sluice)));
  }

  /** Gives the top command all its subcommands. */
  CommandLine addAll(CommandLine sluice) {
    for (Name name : offered()) {
      sluice.addSubcommand(command(name));
    }
    return sluice.addSubcommand(new CommandLine.HelpCommand());
  }

  /** The jar for Spark lacks the libraries of the other commands. */
  private List<Name> offered() {
    return venue.isSpark() ? List.of(Name.RUN) : List.of(Name.values());
  }

  private Object command(Name name) {
    return switch (name) {
      case RUN -> new RunCommand(streams, venue);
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
    return new CommandLine(new SortclCommand(streams, venue));
  }

  private int execute(CommandLine commandLine, String[] args) {
    return commandLine
        .setOut(streams.text())
        .setErr(streams.err())
        .setExpandAtFiles(false)
        .setParameterExceptionHandler((mistake, _) -> failures.reportCall(mistake))
        .setExecutionExceptionHandler((failure, _, _) -> failures.report(failure))
        .execute(args);
  }
}
