package org.sluice.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.sluice.lang.Mode;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "check",
    description = {
      "Reports every mistake in scripts, without running them.",
      "It opens no data, and prints nothing if all is well."
    },
    footer = {"  sluice check jobs/*.scl", "  sluice check --syntax-only old/*.scl"})
final class CheckCommand implements Callable<Integer> {
  private final Streams streams;

  @Parameters(paramLabel = "FILE", arity = "1..*", description = "Jobs or fragments.")
  List<Path> files = List.of();

  @Option(
      names = "--syntax-only",
      description = "Checks how statements are written, not what they mean or include.")
  boolean syntaxOnly;

  @Mixin ScriptOptions options = new ScriptOptions();
  @Mixin HelpOption help = new HelpOption();

  CheckCommand(Streams streams) {
    this.streams = streams;
  }

  @Override
  public Integer call() {
    Mode mode = syntaxOnly ? Mode.SYNTAX_ONLY : Mode.CHECK;
    boolean wrong = false;
    for (Path file : files) {
      wrong |= options.compile(file, mode, streams.err()).hasErrors();
    }
    return wrong ? ExitStatus.WRONG : ExitStatus.DONE;
  }
}
