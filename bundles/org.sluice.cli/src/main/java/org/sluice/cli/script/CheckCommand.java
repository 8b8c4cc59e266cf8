package org.sluice.cli.script;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.sluice.cli.call.ExitStatus;
import org.sluice.cli.call.HelpOption;
import org.sluice.cli.call.Streams;
import org.sluice.flow.run.Readiness;
import org.sluice.lang.Compilation;
import org.sluice.lang.Mode;
import org.sluice.lang.source.FileKind;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code sluice check}. */
@Command(
    name = "check",
    description = {
      "Reports every mistake in scripts and flows, without running them.",
      "It opens no data, and prints nothing if all is well."
    },
    footer = {
      "  sluice check jobs/*.scl",
      "  sluice check --syntax-only old/*.scl",
      "  sluice check --ready nightly.flow"
    })
public final class CheckCommand implements Callable<Integer> {
  private final Streams streams;

  @Parameters(paramLabel = "FILE", arity = "1..*", description = "Jobs, fragments or flows.")
  List<Path> files = List.of();

  @Option(
      names = "--syntax-only",
      description = "Checks how statements are written, not what they mean or include.")
  boolean syntaxOnly;

  @Option(
      names = "--ready",
      description = "Also needs each variable and key, and logs in to each server.")
  boolean ready;

  @Mixin ScriptOptions options = new ScriptOptions();
  @Mixin HelpOption help = new HelpOption();

  public CheckCommand(Streams streams) {
    this.streams = streams;
  }

  @Override
  public Integer call() {
    boolean wrong = false;
    for (Path file : files) {
      wrong |= !(FileKind.isFlow(file) ? checkFlow(file) : checkScript(file));
    }

    return wrong ? ExitStatus.WRONG : ExitStatus.DONE;
  }

  private boolean checkScript(Path script) {
    Compilation compilation = options.compile(script, mode(), streams.err());
    if (!ready || compilation.plan().isEmpty()) {
      return !compilation.hasErrors();
    }
    return report(Readiness.of(compilation.plan().get(), script, options.directoryFor(script)));
  }

  private boolean checkFlow(Path flow) {
    return CheckedFlow.of(flow, options, mode(), streams.err())
        .filter(checked -> !ready || report(Readiness.of(checked.plan(), checked.check())))
        .isPresent();
  }

  private Mode mode() {
    if (ready) {
      return Mode.RUN;
    }
    return syntaxOnly ? Mode.SYNTAX_ONLY : Mode.CHECK;
  }

  private boolean report(List<String> problems) {
    problems.forEach(streams.err()::println);
    return problems.isEmpty();
  }
}
