package org.sluice.cli.privacy;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.sluice.cli.call.ExitStatus;
import org.sluice.cli.call.HelpOption;
import org.sluice.cli.call.MeansOptions;
import org.sluice.cli.call.Streams;
import org.sluice.cli.source.SourceOptions;
import org.sluice.cli.source.SourceOptions.Discovered;
import org.sluice.design.profile.Measurement;
import org.sluice.design.risk.Question;
import org.sluice.design.risk.Risk;
import org.sluice.design.risk.RiskScorer;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code sluice risk}. */
@Command(
    name = "risk",
    description = {
      "Scores how easily records can be traced to people.",
      "A class is the records that agree in all the quasi-identifiers."
    },
    footer = {"  sluice risk visits.csv --quasi zip,born,sex --sensitive illness"})
public final class RiskCommand implements Callable<Integer> {
  private final Streams streams;

  @Parameters(paramLabel = "SOURCE", description = SourceOptions.SOURCE)
  String source = "";

  @Option(
      names = "--quasi",
      paramLabel = "COLUMN",
      split = ",",
      required = true,
      description = "The columns that someone might know about a person.")
  List<String> quasi = new ArrayList<>();

  @Option(
      names = "--sensitive",
      paramLabel = "COLUMN",
      description = "The column that they should not learn, for l-diversity.")
  @Nullable String sensitive;

  @Option(names = "--json", description = "Prints the result as JSON.")
  boolean json;

  @Mixin SourceOptions options = new SourceOptions();
  @Mixin MeansOptions means = new MeansOptions();
  @Mixin HelpOption help = new HelpOption();

  public RiskCommand(Streams streams) {
    this.streams = streams;
  }

  @Override
  public Integer call() {
    Discovered opened = options.discover(source, false, streams);
    Question question = options.columns(() -> Question.of(opened.layout(), quasi, sensitive));
    Risk risk =
        new RiskScorer(opened.data(), opened.layout(), question, means.means(streams)).measure();
    if (json) {
      streams.text().println(JsonReports.of(risk));
    } else {
      TextReports.of(risk).forEach(streams.text()::println);
    }
    Measurement.notes(opened.data().name(), opened.found(), _ -> false)
        .forEach(streams.err()::println);
    return ExitStatus.DONE;
  }
}
