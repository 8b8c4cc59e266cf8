package org.sluice.cli.script;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.sluice.cli.call.Count;
import org.sluice.cli.call.ExitStatus;
import org.sluice.cli.call.HelpOption;
import org.sluice.cli.call.Streams;
import org.sluice.cli.call.TableText;
import org.sluice.engine.plan.Action;
import org.sluice.engine.plan.Job;
import org.sluice.engine.preview.Preview;
import org.sluice.engine.preview.Table;
import org.sluice.engine.resource.Surroundings;
import org.sluice.lang.Mode;
import org.sluice.lang.source.FileKind;
import org.sluice.stores.StoreCatalog;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code sluice preview}. */
@Command(
    name = "preview",
    description = {
      "Prints the first rows of each target, and writes nothing.",
      "Of a large source it reads only the start, and says so."
    },
    footer = {"  sluice preview job.scl", "  sluice preview job.scl --rows 50 -D REGION=north"})
public final class PreviewCommand implements Callable<Integer> {
  private final Streams streams;

  @Parameters(paramLabel = "JOB", description = "The script.")
  Path script = Path.of("");

  @Option(
      names = "--rows",
      paramLabel = "N",
      converter = Count.Rows.class,
      description = "Rows to show of each target. Default: ${DEFAULT-VALUE}.")
  int rows = 20;

  @Option(names = "--query", description = "Also runs /QUERY statements, read-only.")
  boolean runsQueries;

  @Mixin ScriptOptions options = new ScriptOptions();
  @Mixin HelpOption help = new HelpOption();

  public PreviewCommand(Streams streams) {
    this.streams = streams;
  }

  @Override
  public Integer call() {
    if (FileKind.isFlow(script)) {
      streams.err().println(script + ": a flow has no preview; name one of its jobs");
      return ExitStatus.WRONG;
    }
    Optional<Job> plan = options.compile(script, Mode.RUN, streams.err()).plan();
    if (plan.isEmpty()) {
      return ExitStatus.WRONG;
    }
    var surroundings = Surroundings.of(options.directoryFor(script), new StoreCatalog());
    var consent = new Preview.Consent(runsQueries, true);
    Preview preview = Preview.of(plan.get(), surroundings, rows, consent, () -> false);
    List<Table> targets =
        preview.tables().stream().filter(table -> table.role() == Table.Role.TARGET).toList();
    print(targets);
    if (preview.isSample()) {
      streams
          .err()
          .println("This comes from a sample: the full run may " + difference(plan.get()) + ".");
    }
    preview.problems().forEach(streams.err()::println);
    return preview.failed() ? ExitStatus.FAILED : ExitStatus.DONE;
  }

  private static String difference(Job job) {
    if (job.outputs().stream().anyMatch(output -> !output.aggregation().aggregates().isEmpty())) {
      return "have other totals";
    }
    return job.action() instanceof Action.Join ? "find more matches" : "put other rows first";
  }

  private void print(List<Table> tables) {
    PrintWriter out = streams.text();
    String gap = "";
    for (Table table : tables) {
      out.print(gap);
      TableText.lines(table).forEach(out::println);
      gap = System.lineSeparator();
    }
  }
}
