package org.sluice.cli;

import org.sluice.cli.call.HelpOption;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** Only the help: the launcher starts the workbench itself, in a JVM of another kind. */
@Command(
    name = "workbench",
    customSynopsis = "sluice workbench [-data WORKSPACE] [FILE]",
    description = {
      "Opens the workbench, to write, preview and run scripts.",
      "WORKSPACE is the folder that keeps its projects and settings; FILE opens in an editor."
    },
    footer = {"  sluice workbench", "  sluice workbench -data ~/jobs/workspace job.scl"})
final class WorkbenchCommand {
  @Mixin HelpOption help = new HelpOption();
}
