package org.sluice.cli;

import picocli.CommandLine.Command;

@Command(
    name = "sluice",
    description = "Sorts, filters, masks and reformats data, as SortCL scripts describe.",
    mixinStandardHelpOptions = true,
    versionProvider = Version.class,
    synopsisSubcommandLabel = "COMMAND",
    commandListHeading = "%nCommands:%n",
    footerHeading = "%nExamples:%n",
    footer = {
      "  sluice run examples/patients/PatientInfoProtect.scl",
      "  sluice /SPECIFICATION=job.scl      (as sortcl does)",
      "  sluice run --help",
      "",
      "Exit status: 0 done, 1 the run failed, 2 the script or the call is wrong."
    })
final class SluiceCommand {}
