package org.sluice.cli.source;

import static java.util.Objects.requireNonNull;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.sluice.cli.call.ExistingFolder;
import org.sluice.cli.call.ExitStatus;
import org.sluice.cli.call.HelpOption;
import org.sluice.cli.call.Streams;
import org.sluice.cli.script.ScriptRewrite;
import org.sluice.design.reconcile.Reconciliation;
import org.sluice.design.reconcile.SavedScripts;
import org.sluice.lang.edit.Quoting;
import org.sluice.lang.editor.Workspace;
import org.sluice.lang.source.FileKind;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code sluice reconcile}. */
@Command(
    name = "reconcile",
    description = {
      "Compares a layout with its source as it is now.",
      "Prints each difference and each job that uses the layout, with status 1 if there are any."
    },
    footer = {
      "  sluice reconcile patients.ddf \"patients;DSN=clinic;\"",
      "  sluice reconcile orders.ddf orders.csv --apply"
    })
public final class ReconcileCommand implements Callable<Integer> {
  private final Streams streams;

  @Parameters(
      index = "0",
      paramLabel = "LAYOUT",
      description = "A .ddf file, or a job that declares its own fields.")
  Path layout = Path.of("");

  @Parameters(index = "1", paramLabel = "SOURCE", description = SourceOptions.SOURCE)
  String source = "";

  @Option(
      names = "--apply",
      description =
          "Changes the layout. A job that would pass on a new column gets a list of its present fields.")
  boolean apply;

  @Option(names = "--all", description = "Reads every record, not only the first 10,000.")
  boolean all;

  @Option(
      names = "--jobs",
      paramLabel = "DIR",
      converter = ExistingFolder.class,
      description =
          "Where to look for jobs. Default: the working directory if the layout lies under it, else the layout's folder.")
  @Nullable Path jobs;

  @Mixin HelpOption help = new HelpOption();

  public ReconcileCommand(Streams streams) {
    this.streams = streams;
  }

  @Override
  public Integer call() {
    if (!(FileKind.isJob(layout) || FileKind.isFragment(layout)) || !Files.isRegularFile(layout)) {
      streams.err().println(layout + ": there is no such layout: expected a .ddf file or a job");
      return ExitStatus.WRONG;
    }
    var found =
        new Reconciliation(
            layout, SourceOptions.open(source, streams), new SavedScripts(this::jobsNear), all);
    found.notes().forEach(streams.err()::println);
    if (found.differences().isEmpty()) {
      streams.err().println(layout + " agrees with its source");
      return ExitStatus.DONE;
    }
    Reconciliation.Outcome outcome = found.outcome(Set.copyOf(found.differences()));
    found.differences().forEach(difference -> streams.text().println(difference.line()));
    Path here = Path.of("").toAbsolutePath();
    outcome
        .effects()
        .forEach(
            effect ->
                streams
                    .text()
                    .println(
                        "job " + Quoting.relative(here, effect.job()) + ": " + effect.summary()));
    if (!apply) {
      streams.err().println("Nothing was changed; --apply makes these changes.");
      return ExitStatus.FAILED;
    }
    outcome.texts().forEach(ScriptRewrite::replace);
    return ExitStatus.DONE;
  }

  /** A scheduler may start a command at the root, which is no project. */
  private List<Path> jobsNear(Path file) {
    Path here = Path.of("").toAbsolutePath();
    boolean inProject = file.startsWith(here) && here.getParent() != null;
    return Workspace.jobsUnder(
        jobs != null ? jobs : inProject ? here : requireNonNull(file.getParent()));
  }
}
