package org.sluice.cli.flow;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.sluice.cli.call.ExitStatus;
import org.sluice.cli.call.HelpOption;
import org.sluice.cli.call.Streams;
import org.sluice.cli.call.VariableSetting;
import org.sluice.flow.edit.FlowMaker;
import org.sluice.flow.file.FlowFile;
import org.sluice.flow.file.ModelFileException;
import org.sluice.lang.source.FileKind;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code sluice flow}. */
@Command(
    name = "flow",
    description = {
      "Makes a flow of jobs.",
      "A job that writes a file or a table comes before one that reads it."
    },
    footer = {"  sluice flow jobs/*.scl -o jobs/nightly.flow", "  sluice run jobs/nightly.flow"})
public final class FlowCommand implements Callable<Integer> {
  private final Streams streams;

  @Parameters(paramLabel = "JOB", arity = "1..*", description = "The scripts, in any order.")
  List<Path> scripts = List.of();

  @Option(
      names = {"-o", "--output"},
      paramLabel = "FLOW",
      required = true,
      description = "The file to write, whose name ends in .flow.")
  Path flow = Path.of("");

  @Option(
      names = "-D",
      paramLabel = "NAME=value",
      parameterConsumer = VariableSetting.class,
      description = "Sets $NAME while the order is worked out. The flow does not keep it.")
  Map<String, String> variables = new LinkedHashMap<>();

  @Option(names = "--force", description = "Replaces FLOW even if it has been edited.")
  boolean force;

  @Mixin HelpOption help = new HelpOption();

  public FlowCommand(Streams streams) {
    this.streams = streams;
  }

  @Override
  public Integer call() {
    if (!FileKind.isFlow(flow)) {
      streams.err().println(flow + ": the name of a flow ends in .flow");
      return ExitStatus.WRONG;
    }
    try {
      List<Path> order = FlowMaker.order(scripts, variables);
      if (!force && isEdited()) {
        streams
            .err()
            .println(
                flow + ": this flow has been edited; --force replaces it, and drops the edits");
        return ExitStatus.FAILED;
      }
      FlowFile.write(FlowMaker.inOrder(flow, order), flow);
      streams.err().println("Wrote " + flow + ", which runs:");
      order.forEach(script -> streams.err().println("  " + script));
      return ExitStatus.DONE;
    } catch (FlowMaker.UnorderedException mistake) {
      streams.err().println(mistake.getMessage());
      return ExitStatus.WRONG;
    } catch (ModelFileException refusal) {
      streams.err().println(refusal.getMessage());
      return ExitStatus.FAILED;
    }
  }

  private boolean isEdited() throws ModelFileException {
    return FlowFile.FORMAT
        .checkReplaceable(flow)
        .filter(old -> !FlowMaker.isPlain(old, flow))
        .isPresent();
  }
}
