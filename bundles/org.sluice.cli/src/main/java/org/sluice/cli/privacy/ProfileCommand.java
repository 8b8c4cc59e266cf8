package org.sluice.cli.privacy;

import java.util.concurrent.Callable;
import org.sluice.cli.call.ExitStatus;
import org.sluice.cli.call.HelpOption;
import org.sluice.cli.call.MeansOptions;
import org.sluice.cli.call.Streams;
import org.sluice.cli.source.SourceOptions;
import org.sluice.cli.source.SourceOptions.Discovered;
import org.sluice.design.dataclass.DataClasses;
import org.sluice.design.profile.Profile;
import org.sluice.design.profile.Profiler;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code sluice profile}. */
@Command(
    name = "profile",
    description = {
      "Describes each column of a source, and finds the personal ones.",
      "It reads every record once. Personal values are shown masked."
    },
    footer = {"  sluice profile orders.csv", "  sluice profile \"patients;DSN=clinic;\" --json"})
public final class ProfileCommand implements Callable<Integer> {
  private final Streams streams;

  @Parameters(paramLabel = "SOURCE", description = SourceOptions.SOURCE)
  String source = "";

  @Option(names = "--details", description = "Adds each column's patterns and histogram.")
  boolean details;

  @Option(names = "--json", description = "Prints everything as JSON.")
  boolean json;

  @Mixin SourceOptions options = new SourceOptions();
  @Mixin MeansOptions means = new MeansOptions();
  @Mixin HelpOption help = new HelpOption();

  public ProfileCommand(Streams streams) {
    this.streams = streams;
  }

  @Override
  public Integer call() {
    Discovered opened = options.discover(source, false, streams);
    DataClasses classes = DataClasses.of(opened.data().surroundings().directory());
    Profile profile =
        new Profiler(opened.data(), opened.layout(), classes, means.means(streams)).measure();
    if (json) {
      streams.text().println(JsonReports.of(profile));
    } else {
      TextReports.of(profile, details).forEach(streams.text()::println);
    }
    profile.safeNotes(opened.found()).forEach(streams.err()::println);
    return ExitStatus.DONE;
  }
}
