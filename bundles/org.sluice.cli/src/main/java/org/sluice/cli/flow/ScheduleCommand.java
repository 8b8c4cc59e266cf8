package org.sluice.cli.flow;

import java.nio.file.Files;
import java.nio.file.Path;
import org.sluice.cli.call.CancelOnSignal;
import org.sluice.cli.call.CommandGroup;
import org.sluice.cli.call.ExitStatus;
import org.sluice.cli.call.HelpOption;
import org.sluice.cli.call.Streams;
import org.sluice.flow.schedule.ScheduleFile;
import org.sluice.flow.schedule.ScheduledRun;
import org.sluice.flow.schedule.Schedules;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** {@code sluice schedule}. */
@Command(
    name = "schedule",
    description = {
      "Runs flows at set times, through cron or the Task Scheduler.",
      "It touches no entry but its own, and runs of one flow never overlap."
    },
    synopsisSubcommandLabel = "COMMAND",
    footer = {"  sluice schedule add nightly.flow --when 'daily 02:30'", "  sluice schedule list"})
public final class ScheduleCommand extends CommandGroup {
  public ScheduleCommand(Streams streams) {
    super(streams);
  }

  @Command(
      name = "add",
      description = {
        "Schedules a flow.",
        "It checks the flow as the scheduler will run it, shows the entry, and asks."
      },
      footer = {
        "  sluice schedule add nightly.flow --when 'daily 02:30' --keep SHOP_PASSWORD",
        "  sluice schedule add sync.flow --when 'every 15 minutes' -D REGION=north --yes"
      })
  int add(@Mixin NewSchedule wanted, @Mixin HelpOption ownHelp) {
    return wanted.add(Schedules.ofThisUser(), streams);
  }

  @Command(
      name = "list",
      description = "Lists your schedules, with the last result and log of each.",
      footer = "  sluice schedule list")
  int list(@Mixin HelpOption ownHelp) {
    for (Schedules.Row row : Schedules.ofThisUser().list()) {
      streams.text().println(row.file().name());
      print("flow", row.flow());
      print("when", row.timetable());
      print("last", row.state());
      print("log ", Files.exists(row.file().log()) ? row.file().log().toString() : "");
    }
    return ExitStatus.DONE;
  }

  @Command(
      name = "remove",
      description = "Removes a schedule, with its logs.",
      footer = "  sluice schedule remove nightly")
  int remove(
      @Parameters(paramLabel = "NAME", description = "The schedule.") String name,
      @Mixin HelpOption ownHelp) {
    Schedules.ofThisUser().remove(name);
    streams.err().println("Removed the schedule " + name + ".");
    return ExitStatus.DONE;
  }

  @Command(
      name = "run",
      description = "Runs a schedule's flow now, just as the scheduler does.",
      footer = "  sluice schedule run nightly")
  int run(
      @Parameters(paramLabel = "NAME", description = "The schedule, or its file.") Path name,
      @Mixin HelpOption ownHelp) {
    ScheduleFile file =
        name.getParent() == null
            ? Schedules.ofThisUser().find(name.toString())
            : new ScheduleFile(name);
    var run = new ScheduledRun(file);
    try (var _ = new CancelOnSignal(run::cancel)) {
      int status = run.execute();
      if (status != ExitStatus.DONE) {
        // Cron mails whatever is printed, so success is silent.
        streams
            .err()
            .println(
                file.name() + ": the flow failed with status " + status + "; see " + file.log());
      }
      return status;
    }
  }

  private void print(String label, String value) {
    if (!value.isEmpty()) {
      streams.text().println("  " + label + "  " + value);
    }
  }
}
