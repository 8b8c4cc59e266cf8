package org.sluice.cli.flow;

import static java.util.Objects.requireNonNullElse;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sluice.cli.call.ExitStatus;
import org.sluice.cli.call.HelpOption;
import org.sluice.cli.call.Streams;
import org.sluice.cli.call.VariableSetting;
import org.sluice.cli.script.CheckedFlow;
import org.sluice.cli.script.ScriptOptions;
import org.sluice.flow.export.Export;
import org.sluice.flow.export.RunnerPlatform;
import org.sluice.flow.run.FlowPlan;
import org.sluice.lang.Mode;
import picocli.CommandLine.Command;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.TypeConversionException;

/** {@code sluice export}. */
@Command(
    name = "export",
    description = {
      "Writes a shell script or a batch file that runs a flow.",
      "It works from any folder, and finds sortcl on the PATH or in $SORTCL."
    },
    footer = {
      "  sluice export nightly.flow --platform sh -o nightly.sh",
      "  sluice export nightly.flow --platform bat -o deploy/nightly.bat --copy"
    })
public final class ExportCommand implements Callable<Integer> {
  private final Streams streams;

  @Parameters(paramLabel = "FLOW", description = "The flow.")
  Path flow = Path.of("");

  @Option(
      names = "--platform",
      paramLabel = "sh|bat",
      converter = PlatformName.class,
      description = "Default: bat for a FILE that ends in .bat or .cmd, else sh.")
  @Nullable RunnerPlatform platform;

  @Option(
      names = {"-o", "--output"},
      paramLabel = "FILE",
      required = true,
      description = "The runner to write.")
  Path runner = Path.of("");

  @Option(
      names = "--copy",
      description = "Also copies the flow, its scripts, layouts and sets to the runner's folder.")
  boolean copy;

  @Option(names = "--force", description = "Lets --copy replace files that differ.")
  boolean force;

  @Option(
      names = "-D",
      paramLabel = "NAME=value",
      parameterConsumer = VariableSetting.class,
      description = "Sets $NAME while the scripts are read. The runner does not keep it.")
  Map<String, String> variables = new LinkedHashMap<>();

  @Mixin HelpOption help = new HelpOption();

  public ExportCommand(Streams streams) {
    this.streams = streams;
  }

  @Override
  public Integer call() {
    var options = new ScriptOptions();
    options.variables = variables;
    return CheckedFlow.of(flow, options, Mode.CHECK, streams.err())
        .map(checked -> export(checked.plan()))
        .orElse(ExitStatus.WRONG);
  }

  private int export(FlowPlan plan) {
    boolean namedForWindows = runner.toString().matches("(?is).*\\.(bat|cmd)");
    RunnerPlatform chosen =
        requireNonNullElse(platform, namedForWindows ? RunnerPlatform.BAT : RunnerPlatform.SH);
    Export export =
        copy
            ? Export.withCopies(plan, chosen, runner, variables)
            : Export.inPlace(plan, chosen, runner);
    List<Path> clashes = force ? List.of() : export.clashes();
    if (!clashes.isEmpty()) {
      clashes.forEach(
          file -> streams.err().println(file + " exists and differs; --force replaces it"));
      return ExitStatus.FAILED;
    }
    export.write();
    streams
        .err()
        .println("Wrote " + runner + (export.copies().isEmpty() ? "." : ", and these copies:"));
    export.copies().keySet().forEach(file -> streams.err().println("  " + file));
    return ExitStatus.DONE;
  }

  static final class PlatformName implements ITypeConverter<RunnerPlatform> {
    @Override
    public RunnerPlatform convert(String name) {
      return Stream.of(RunnerPlatform.values())
          .filter(each -> each.extension().equalsIgnoreCase(name))
          .findFirst()
          .orElseThrow(() -> new TypeConversionException("expected sh or bat"));
    }
  }
}
