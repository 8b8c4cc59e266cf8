package org.sluice.cli.script;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.sluice.cli.call.ExitStatus;
import org.sluice.cli.call.HelpOption;
import org.sluice.cli.call.Streams;
import org.sluice.lang.editor.Formatter;
import org.sluice.lang.source.FileKind;
import org.sluice.lang.source.ScriptFiles;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code sluice format}. */
@Command(
    name = "format",
    description = {
      "Lays scripts out tidily, in place.",
      "Comments stay, and so does any statement that has a syntax error."
    },
    footer = {"  sluice format jobs/*.scl layouts/*.ddf", "  sluice format --check jobs/*.scl"})
public final class FormatCommand implements Callable<Integer> {
  private final Streams streams;

  @Parameters(paramLabel = "FILE", arity = "1..*", description = "Jobs or fragments.")
  List<Path> files = List.of();

  @Option(
      names = "--check",
      description = "Changes nothing: lists the untidy files, with status 1 if there are any.")
  boolean check;

  @Mixin HelpOption help = new HelpOption();

  public FormatCommand(Streams streams) {
    this.streams = streams;
  }

  @Override
  public Integer call() {
    return files.stream().mapToInt(this::format).max().orElse(ExitStatus.DONE);
  }

  private int format(Path file) {
    // A careless pattern must not get data files rewritten.
    if (!FileKind.isJob(file) && !FileKind.isFragment(file)) {
      streams.err().println(file + ": not a script: expected .scl, .fcl, .rcl, .ncl or .ddf");
      return ExitStatus.WRONG;
    }
    String text;
    try {
      text = ScriptFiles.DISK.read(file);
    } catch (IOException e) {
      streams.err().println(ScriptFiles.explain(file, e));
      return ExitStatus.WRONG;
    }
    String tidy = Formatter.format(text);
    if (tidy.equals(text)) {
      return ExitStatus.DONE;
    }
    if (check) {
      streams.text().println(file);
      return ExitStatus.FAILED;
    }
    ScriptRewrite.replace(file, tidy);
    return ExitStatus.DONE;
  }
}
