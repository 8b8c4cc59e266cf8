package org.sluice.flow.edit;

import static java.util.Objects.requireNonNullElse;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Objects;
import org.sluice.engine.source.Sources;
import org.sluice.flow.model.flow.Batch;
import org.sluice.flow.model.flow.FlowPackage;
import org.sluice.flow.model.flow.JobStep;
import org.sluice.flow.model.flow.Step;

/** The paths in a flow: relative to its folder, with {@code /} on every platform. */
public final class FlowPaths {
  private FlowPaths() {}

  /** Where a file's relative paths start. */
  public static Path folderOf(Path file) {
    return requireNonNullElse(file.getParent(), Path.of(""));
  }

  /** The file that a path in a flow names. */
  public static Path resolve(Path flow, String path) {
    return Sources.resolve(folderOf(flow), path);
  }

  /** How a flow names a file. Only one on another drive gets an absolute path. */
  public static String of(Path flow, Path file) {
    Path folder = folderOf(flow.toAbsolutePath());
    Path whole = file.toAbsolutePath();
    if (!Objects.equals(folder.getRoot(), whole.getRoot())) {
      return spell(whole.normalize());
    }
    Path path = folder.normalize().relativize(whole.normalize());
    // Out of a linked folder, ".." leads to the parent of its target.
    boolean arrives = real(folder.resolve(path)).equals(real(whole));
    return spell(arrives ? path : real(folder).relativize(real(whole)));
  }

  /** A path with {@code /} between its folders. */
  public static String spell(Path path) {
    return path.toString().replace(File.separatorChar, '/');
  }

  /** An absolute path without links, as far as it exists. */
  private static Path real(Path path) {
    try {
      return path.toRealPath();
    } catch (IOException _) {
      Path parent = path.getParent();
      return parent == null ? path : real(parent).resolve(path.getFileName()).normalize();
    }
  }

  /**
   * Keeps a flow's paths right when it, or files that it names, move.
   *
   * @param flow its absolute path after the moves
   * @return whether the flow changed
   */
  public static boolean follow(Batch batch, Path flow, Moves moves) {

    boolean changed = false;
    for (Step step : Flows.all(batch, Step.class)) {
      String path = Task.of(step).file().orElse(null);
      if (path == null) {
        continue;
      }
      Path file = moves.after(resolve(moves.before(flow), path).normalize());
      if (!resolve(flow, path).normalize().equals(file)) {
        step.eSet(
            step instanceof JobStep
                ? FlowPackage.Literals.JOB_STEP__SCRIPT
                : FlowPackage.Literals.SQL_STEP__FILE,
            of(flow, file));
        changed = true;
      }
    }
    return changed;
  }

  /** The last part of a path. */
  public static String fileName(String path) {
    return path.substring(path.lastIndexOf('/') + 1);
  }

  /** A file's name without its extension. */
  public static String stem(Path file) {
    return String.valueOf(file.getFileName()).replaceFirst("(?<=.)\\.[^.]*$", "");
  }
}
