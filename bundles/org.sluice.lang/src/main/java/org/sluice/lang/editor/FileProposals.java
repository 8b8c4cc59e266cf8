package org.sluice.lang.editor;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.plan.Input;
import org.sluice.engine.plan.Output;
import org.sluice.lang.catalog.StatementKind;
import org.sluice.lang.lexer.Characters;
import org.sluice.lang.source.FileKind;
import org.sluice.lang.source.SourceText;

/** Proposes the files and folders that a path can go on with. */
final class FileProposals {
  /** Enough to choose from, and quick even in a folder of millions of files. */
  private static final int MOST_ENTRIES = 2000;

  private FileProposals() {}

  /** Takes the text from {@code start} up to the caret for the path so far. */
  static List<Proposal> at(SourceText source, int start, int caret, @Nullable StatementKind kind) {
    String typed = source.text().substring(start, caret).replace('\\', '/');
    int nameStart = typed.lastIndexOf('/') + 1;
    var proposals = new Proposals(source, start + nameStart, caret);
    for (Path entry : entries(source.file(), typed.substring(0, nameStart), order(kind))) {
      String name = String.valueOf(entry.getFileName());
      boolean needsQuotes = name.chars().anyMatch(c -> c == ' ' || c == ',' || c == '#');
      boolean inQuotes = Characters.isQuote(source.text().charAt(start - 1));
      if (name.startsWith(".") || !proposals.matches(name) || (needsQuotes && !inQuotes)) {
        continue;
      }
      if (Files.isDirectory(entry)) {
        proposals.add(Proposal.Kind.FILE, name + "/", "folder", "");
      } else if (FileKind.isFragment(entry) == (kind == StatementKind.SPECIFICATION)
          && !FileKind.isJob(entry)) {
        proposals.add(Proposal.Kind.FILE, name, "", "");
      }
    }
    if (nameStart == 0 && kind == StatementKind.INFILE) {
      proposals.add(Proposal.Kind.KEYWORD, Input.STANDARD_INPUT, "", "The standard input.");
    } else if (nameStart == 0 && kind == StatementKind.OUTFILE) {
      proposals.add(Proposal.Kind.KEYWORD, Output.STANDARD_OUTPUT, "", "The standard output.");
    }
    return proposals.toList();
  }

  /** By name; in a field, whose only path is that of its set, the set files first. */
  private static Comparator<Path> order(@Nullable StatementKind kind) {
    return Comparator.<Path, Boolean>comparing(
            file -> kind == StatementKind.FIELD && !file.toString().endsWith(".set"))
        .thenComparing(Comparator.naturalOrder());
  }

  /** None if what is typed so far is not a folder that can be read. */
  private static List<Path> entries(Path script, String folder, Comparator<Path> order) {
    try (Stream<Path> entries = Files.list(script.resolveSibling(folder))) {
      return entries.limit(MOST_ENTRIES).sorted(order).toList();
    } catch (IOException | UncheckedIOException | InvalidPathException _) {
      return List.of();
    }
  }
}
