package org.sluice.cli;

import java.nio.file.Path;
import java.util.Locale;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.TypeConversionException;

@Command(
    name = "sortcl",
    description = "Runs a job. Its relative paths start at the working directory.",
    versionProvider = Version.class,
    footer = {"  sortcl /SPECIFICATION=job.scl", "  sortcl /spec=jobs/nightly.scl --memory 2g"})
final class SortclCommand implements Callable<Integer> {
  private final Streams streams;

  @Parameters(
      paramLabel = "/SPECIFICATION=JOB",
      converter = Specification.class,
      description = "The script; /SPEC= for short, in any letter case.")
  Path script = Path.of("");

  @Mixin RunOptions options = new RunOptions();
  @Mixin HelpOption help = new HelpOption();

  @Option(names = "--version", versionHelp = true, description = "Shows the version.")
  boolean version;

  SortclCommand(Streams streams) {
    this.streams = streams;
  }

  static boolean isSpecification(String argument) {
    String upper = argument.toUpperCase(Locale.ROOT);
    return upper.startsWith("/SPECIFICATION=") || upper.startsWith("/SPEC=");
  }

  @Override
  public Integer call() {
    options.script.startAtWorkingDirectory();
    return new JobRunner(options, streams).run(script);
  }

  /** The argument is a statement, so a backslash separates folders, as it does in a script. */
  static final class Specification implements ITypeConverter<Path> {
    @Override
    public Path convert(String argument) {
      if (!isSpecification(argument)) {
        throw new TypeConversionException("name the job as /SPECIFICATION=job.scl");
      }
      return Path.of(argument.substring(argument.indexOf('=') + 1).replace('\\', '/'));
    }
  }
}
