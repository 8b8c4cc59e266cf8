package org.sluice.flow.edit;

import static java.util.Objects.requireNonNullElse;

import java.io.File;
import java.nio.file.Path;
import org.sluice.engine.source.Sources;
import org.sluice.lang.Compilation;
import org.sluice.lang.JobCompiler;
import org.sluice.lang.Mode;
import org.sluice.lang.edit.ScriptPaths;
import org.sluice.lang.edit.UnwritableException;
import org.sluice.lang.source.ScriptFiles;
import org.sluice.lang.source.SourceText;

/**
 * Keeps a job's paths right when it moves, or its layouts and sets do. A data file that moves alone
 * is not followed: renaming an old result is how people keep it from being replaced.
 */
public final class MovedScript {
  private final Moves moves;
  private final Path folder;
  private final Path oldFolder;

  private MovedScript(Path script, Moves moves) {
    this.moves = moves;
    this.folder = FlowPaths.folderOf(script);
    this.oldFolder = FlowPaths.folderOf(moves.before(script));
  }

  /**
   * The text in which a job names the same files as before.
   *
   * @param script its absolute path after the moves
   * @throws UnwritableException if a script cannot spell one of the new paths
   */
  public static String updated(Path script, String text, Moves moves, ScriptFiles files) {
    var moved = new MovedScript(script, moves);
    Compilation asItWas =
        new JobCompiler(Mode.CHECK)
            .withDirectory(moved.oldFolder)
            .withFiles(file -> files.read(moves.after(file.normalize())))
            .compile(script, text);
    return asItWas.sketch().isEmpty()
        ? text
        : ScriptPaths.mapped(asItWas, new SourceText(script, text), moved::follow);
  }

  private String follow(String path) {
    var named = new File(path.replace('\\', '/'));
    // The name alone may be a pattern, which is no path on Windows.
    boolean pattern = Sources.hasWildcard(named.getName());
    String place = pattern ? requireNonNullElse(named.getParent(), "") : named.getPath();
    Path old = Sources.resolve(oldFolder, place).normalize();
    boolean follows = !folder.equals(oldFolder) || path.matches("(?is).*\\.(ddf|set)");
    Path now = follows ? moves.after(old) : old;
    if (Sources.resolve(folder, place).normalize().equals(now)) {
      return path;
    }
    return ScriptPaths.relative(
        folder, pattern ? new File(now.toFile(), named.getName()) : now.toFile());
  }
}
