package org.sluice.cli;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardCopyOption.COPY_ATTRIBUTES;
import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.sluice.engine.failure.JobFailure;
import org.sluice.lang.editor.Formatter;
import org.sluice.lang.source.FileKind;
import org.sluice.lang.source.ScriptFiles;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "format",
    description = {
      "Lays scripts out tidily, in place.",
      "Comments stay, and so does any statement that has a syntax error."
    },
    footer = {"  sluice format jobs/*.scl layouts/*.ddf", "  sluice format --check jobs/*.scl"})
final class FormatCommand implements Callable<Integer> {
  private final Streams streams;

  @Parameters(paramLabel = "FILE", arity = "1..*", description = "Jobs or fragments.")
  List<Path> files = List.of();

  @Option(
      names = "--check",
      description = "Changes nothing: lists the untidy files, with status 1 if there are any.")
  boolean check;

  @Mixin HelpOption help = new HelpOption();

  FormatCommand(Streams streams) {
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
    replace(file, tidy);
    return ExitStatus.DONE;
  }

  /** Gives a script another text. A link to it stays a link. */
  static void replace(Path file, String text) {
    try {
      swapIn(file.toRealPath(), text);
    } catch (IOException e) {
      throw JobFailure.of(file.toString(), "write", e);
    }
  }

  /** A full disk leaves the script as it was, and its permissions carry over. */
  private static void swapIn(Path file, String text) throws IOException {
    Path draft = Files.createTempFile(file.getParent(), ".sluice-", ".tmp");
    try {
      Files.copy(file, draft, REPLACE_EXISTING, COPY_ATTRIBUTES);
      Files.move(Files.writeString(draft, text), file, ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(draft);
    }
  }
}
