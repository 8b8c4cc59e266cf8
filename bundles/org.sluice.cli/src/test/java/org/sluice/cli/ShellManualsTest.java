package org.sluice.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import picocli.CommandLine;

class ShellManualsTest {
  static Stream<Named<CommandLine>> commands() {
    return ShellManuals.withSubcommands(ShellManuals.sluice())
        .map(command -> Named.of(command.getCommandSpec().qualifiedName(), command));
  }

  @ParameterizedTest
  @MethodSource("commands")
  void everyHelpShowsAnExample(CommandLine command) {
    String name = command.getCommandSpec().qualifiedName();

    assertThat(command.getCommandSpec().usageMessage().footer())
        .anyMatch(line -> line.contains(name + " ") || line.endsWith(name));
    assertThat(command.getCommandSpec().findOption("--help")).isNotNull();
  }

  @Test
  void bashCompletesCommandsAndOptions(@TempDir Path folder) throws Exception {
    ShellManuals.main(new String[] {folder.toString()});
    String script =
        """
        . "$0"
        complete_line() { COMP_LINE="$*" COMP_WORDS=("$@") COMP_CWORD=$(($# - 1)); _complete_sluice; echo "${COMPREPLY[@]}"; }
        complete_line sluice prev
        complete_line sluice run --mem
        """;
    Process bash =
        new ProcessBuilder("bash", "-c", script, folder.resolve("sluice.bash").toString()).start();

    assertThat(bash.inputReader().lines()).containsExactly("preview", "--memory");
  }

  @Test
  void theManPageHasEveryCommand() {
    assertThat(ShellManuals.manPage())
        .contains(".SH SLUICE RUN\n", ".SH SLUICE KEY NEW\n", "\\-\\-memory");
  }
}
