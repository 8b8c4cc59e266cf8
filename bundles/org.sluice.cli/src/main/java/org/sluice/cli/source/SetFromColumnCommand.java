package org.sluice.cli.source;

import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.sluice.cli.call.Count;
import org.sluice.cli.call.ExitStatus;
import org.sluice.cli.call.HelpOption;
import org.sluice.cli.call.MeansOptions;
import org.sluice.cli.call.Streams;
import org.sluice.cli.source.SourceOptions.Discovered;
import org.sluice.design.discover.SourceLayout;
import org.sluice.design.set.SetJob;
import org.sluice.design.set.SetRecipe;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code sluice set-from-column}. */
@Command(
    name = "set-from-column",
    description = {
      "Prints columns of a source as a sorted set.",
      "All but the last column are keys. A record whose key, or only column, is empty is left out."
    },
    footer = {"  sluice set-from-column \"towns;DSN=geo;\" land town --distinct > towns.set"})
public final class SetFromColumnCommand implements Callable<Integer> {
  private final Streams streams;

  @Parameters(index = "0", paramLabel = "SOURCE", description = SourceOptions.SOURCE)
  String source = "";

  @Parameters(
      index = "1..*",
      arity = "1..*",
      paramLabel = "COLUMN",
      description = "A column, a path, or its field's name.")
  List<String> columns = List.of();

  @Option(
      names = "--distinct",
      description = "Prints each entry once. Otherwise repeats stay, and weight a draw.")
  boolean distinct;

  @Option(
      names = "--limit",
      paramLabel = "N",
      converter = Count.Entries.class,
      description = "Prints only the first entries.")
  @Nullable Integer limit;

  @Mixin MeansOptions means = new MeansOptions();
  @Mixin SourceOptions options = new SourceOptions();
  @Mixin HelpOption help = new HelpOption();

  public SetFromColumnCommand(Streams streams) {
    this.streams = streams;
  }

  @Override
  public Integer call() {
    Discovered opened = options.discover(source, false, streams);
    SourceLayout layout = opened.layout();
    List<Integer> indexes =
        options.columns(
            () -> columns.stream().map(layout::field).map(layout.fields()::indexOf).toList());
    opened.found().presumptions().forEach(streams.err()::println);
    var recipe =
        new SetRecipe(
            indexes, distinct ? SetRecipe.Entries.DISTINCT : SetRecipe.Entries.WEIGHTED, limit);
    new SetJob(opened.data(), layout, recipe).write(streams.out(), means.means(streams), _ -> {});
    return ExitStatus.DONE;
  }
}
