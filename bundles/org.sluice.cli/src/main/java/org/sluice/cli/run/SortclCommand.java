package org.sluice.cli.run;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.concurrent.Callable;
import org.sluice.cli.Version;
import org.sluice.cli.call.ExitStatus;
import org.sluice.cli.call.HelpOption;
import org.sluice.cli.call.Streams;
import org.sluice.lang.Compilation;
import org.sluice.lang.Mode;
import org.sluice.lang.diagnostic.Diagnostic;
import picocli.CommandLine.Command;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.TypeConversionException;

/** {@code sortcl}. */
@Command(
    name = "sortcl",
    description = "Runs a job. Its relative paths start at the working directory.",
    versionProvider = Version.class,
    footer = {"  sortcl /SPECIFICATION=job.scl", "  sortcl /spec=jobs/nightly.scl --memory 2g"})
public final class SortclCommand implements Callable<Integer> {
  private final Streams streams;

  @Parameters(
      paramLabel = "/SPECIFICATION=JOB",
      converter = Specification.class,
      description = "The script; /SPEC= for short, in any letter case.")
  Path script = Path.of("");

  @Mixin RunOptions options;

  @Option(
      names = "--check",
      description = "Runs nothing, and reports the errors that would stop the run.")
  boolean check;

  @Mixin HelpOption help = new HelpOption();

  @Option(names = "--version", versionHelp = true, description = "Shows the version.")
  boolean version;

  public SortclCommand(Streams streams, Venue venue) {
    this.streams = streams;
    this.options = new RunOptions(venue);
  }

  public static boolean isSpecification(String argument) {
    String upper = argument.toUpperCase(Locale.ROOT);
    return upper.startsWith("/SPECIFICATION=") || upper.startsWith("/SPEC=");
  }

  @Override
  public Integer call() {
    if (options.reportMistake(streams.err())) {
      return ExitStatus.WRONG;
    }
    options.script.startAtWorkingDirectory();
    return check ? check() : new JobRunner(options, streams).run(script);
  }

  /** A runner checks each script before it runs it, and the warnings should show only once. */
  private int check() {
    Compilation compilation =
        options
            .script
            .compiler(Mode.RUN)
            .withDirectory(options.script.directoryFor(script))
            .compile(script);
    compilation.diagnostics().stream()
        .filter(Diagnostic::isError)
        .map(Diagnostic::render)
        .forEach(streams.err()::println);
    compilation.plan().ifPresent(options.venue::admit);
    return compilation.hasErrors() ? ExitStatus.WRONG : ExitStatus.DONE;
  }

  /** As in a script, a backslash separates folders, unless a file has just this name. */
  static final class Specification implements ITypeConverter<Path> {
    @Override
    public Path convert(String argument) {
      if (!isSpecification(argument)) {
        throw new TypeConversionException("name the job as /SPECIFICATION=job.scl");
      }
      String name = argument.substring(argument.indexOf('=') + 1);
      return Path.of(Files.exists(Path.of(name)) ? name : name.replace('\\', '/'));
    }
  }
}
