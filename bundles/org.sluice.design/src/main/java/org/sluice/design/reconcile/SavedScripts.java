package org.sluice.design.reconcile;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import org.sluice.lang.editor.Workspace;
import org.sluice.lang.source.ScriptFiles;

/** The scripts as they are on disk, with a way to find the jobs near one. */
public record SavedScripts(Function<Path, List<Path>> finder) implements Workspace {
  @Override
  public String read(Path file) throws IOException {
    return ScriptFiles.DISK.read(file);
  }

  @Override
  public List<Path> jobs(Path near) {
    return finder.apply(near);
  }
}
