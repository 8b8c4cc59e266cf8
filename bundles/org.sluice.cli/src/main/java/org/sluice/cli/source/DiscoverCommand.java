package org.sluice.cli.source;

import java.util.Map;
import java.util.StringJoiner;
import java.util.concurrent.Callable;
import org.sluice.cli.call.ExitStatus;
import org.sluice.cli.call.HelpOption;
import org.sluice.cli.call.Streams;
import org.sluice.cli.source.SourceOptions.Discovered;
import org.sluice.design.dataclass.Finding;
import org.sluice.design.discover.DataSource;
import org.sluice.design.discover.Discovery;
import org.sluice.design.discover.SourceLayout;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code sluice discover}. */
@Command(
    name = "discover",
    description = {
      "Prints the layout of a source, for a job to include with /SPECIFICATION.",
      "What it presumes, and why a column stays text, goes to standard error."
    },
    footer = {
      "  sluice discover orders.csv > orders.ddf",
      "  sluice discover \"patients;DSN=clinic;\" --personal"
    })
public final class DiscoverCommand implements Callable<Integer> {
  private final Streams streams;

  @Parameters(paramLabel = "SOURCE", description = SourceOptions.SOURCE)
  String source = "";

  @Option(names = "--all", description = "Reads every record, not only the first 10,000.")
  boolean all;

  @Option(
      names = "--personal",
      description = "Marks the fields that look personal, which are otherwise only listed.")
  boolean marksPersonal;

  @Mixin SourceOptions options = new SourceOptions();
  @Mixin HelpOption help = new HelpOption();

  public DiscoverCommand(Streams streams) {
    this.streams = streams;
  }

  @Override
  public Integer call() {
    Discovered opened = options.discover(source, all, streams);
    DataSource data = opened.data();
    Discovery found = opened.found();
    Map<Integer, Finding> personal = found.personal(data);
    SourceLayout layout =
        marksPersonal ? found.layout().withPersonal(personal.keySet()) : found.layout();
    layout.statements().forEach(streams.text()::println);
    found.notes().forEach(streams.err()::println);
    if (!marksPersonal && !personal.isEmpty()) {
      var list =
          new StringJoiner(
              ", ", data.name() + ": these look personal: ", "; --personal marks them");
      personal.forEach(
          (index, finding) ->
              list.add(
                  layout.fields().get(index).name() + " (" + finding.dataClass().name() + ")"));
      streams.err().println(list);
    }
    if (!found.whole()) {
      streams
          .err()
          .println(
              data.name() + ": this comes from " + found.extent() + "; --all reads everything");
    }
    return ExitStatus.DONE;
  }
}
