package org.sluice.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.sluice.cli.call.Streams;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Help.Ansi;

/** Writes the Bash completion and the man page of a package, from what the commands declare. */
public final class ShellManuals {
  private ShellManuals() {}

  /** Takes the folder to write to. */
  public static void main(String[] args) throws IOException {
    Path folder = Path.of(args[0]);
    Files.writeString(folder.resolve("sluice.bash"), AutoComplete.bash("sluice", sluice()));
    Files.writeString(folder.resolve("sluice.1"), manPage());
  }

  static CommandLine sluice() {
    return new Commands(Streams.ofProcess()).addAll(new CommandLine(new SluiceCommand()));
  }

  /** The command and all those below it. */
  static Stream<CommandLine> withSubcommands(CommandLine command) {
    Stream<CommandLine> below =
        command.getSubcommands().values().stream()
            .filter(each -> !each.getCommandSpec().helpCommand())
            .flatMap(ShellManuals::withSubcommands);
    return Stream.concat(Stream.of(command), below);
  }

  static String manPage() {
    CommandLine sluice = sluice();
    String summary = sluice.getCommandSpec().usageMessage().description()[0];
    return ".TH SLUICE 1 \"\" \"Sluice %s\"\n.SH NAME\nsluice \\- %s\n"
            .formatted(Version.number(), summary)
        + withSubcommands(sluice).map(ShellManuals::section).collect(Collectors.joining());
  }

  private static String section(CommandLine command) {
    String title = command.getCommandSpec().qualifiedName().toUpperCase(Locale.ROOT);
    return command
        .getUsageMessage(Ansi.OFF)
        .lines()
        .map(ShellManuals::asRoff)
        .collect(Collectors.joining("\n", ".SH " + title + "\n.nf\n", "\n.fi\n"));
  }

  /** Keeps a line as it is typed, so that an example can be copied. */
  private static String asRoff(String line) {
    return "\\&" + line.replace("\\", "\\e").replace("-", "\\-").replace("'", "\\(aq");
  }
}
