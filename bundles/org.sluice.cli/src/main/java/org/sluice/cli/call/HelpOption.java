package org.sluice.cli.call;

import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Gives a command its {@code --help}, laid out like the others'. */
@Command(
    sortOptions = false,
    abbreviateSynopsis = true,
    parameterListHeading = "%n",
    footerHeading = "%nExamples:%n")
public final class HelpOption {
  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      order = 99,
      description = "Shows this help.")
  boolean requested;
}
