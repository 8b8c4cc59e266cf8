package org.sluice.ui.scripts;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.Status;
import org.eclipse.core.runtime.jobs.Job;
import org.sluice.lang.editor.EditorServices;
import org.sluice.lang.source.ScriptFiles;
import org.sluice.ui.files.WorkspaceFiles;

/**
 * Keeps the problems of every script up to date, whether it is open or closed. After a change it
 * checks the changed script, and those whose last check read it. Unlike a project's builder, it
 * sees unsaved text and needs no entry in any project.
 */
public final class ProblemChecker extends Job {
  private final Set<Path> changed = ConcurrentHashMap.newKeySet();
  private final Map<IFile, Set<Path>> filesRead = new HashMap<>();

  private ProblemChecker() {
    super("Check scripts");
    setSystem(true);
    setPriority(SHORT);
  }

  /** Starts checking, and goes on until the returned action is run. */
  public static Runnable start() {
    var checker = new ProblemChecker();
    Runnable stopListening =
        FileChanges.listen(
            file -> {
              checker.changed.add(file);
              checker.schedule();
            });
    checker.schedule();
    return () -> {
      stopListening.run();
      checker.cancel();
    };
  }

  @Override
  protected IStatus run(IProgressMonitor monitor) {
    Set<Path> changes = Set.copyOf(changed);
    changed.removeAll(changes);
    List<IFile> scripts = WorkspaceScripts.all();
    filesRead.keySet().retainAll(Set.copyOf(scripts));

    // The script that is being typed goes first.
    Set<IFile> stale = new LinkedHashSet<>();
    changes.forEach(
        file -> WorkspaceFiles.find(file).filter(scripts::contains).ifPresent(stale::add));
    scripts.stream().filter(script -> isAffected(script, changes)).forEach(stale::add);
    for (IFile script : stale) {
      if (monitor.isCanceled()) {
        return Status.CANCEL_STATUS;
      }
      WorkspaceFiles.pathOf(script).ifPresent(path -> check(script, path));
    }
    return Status.OK_STATUS;
  }

  private boolean isAffected(IFile script, Set<Path> changes) {
    Set<Path> read = filesRead.get(script);
    return read == null || !Collections.disjoint(read, changes);
  }

  private void check(IFile script, Path path) {
    Set<Path> read = new HashSet<>();
    filesRead.put(script, read);
    var scripts = new WorkspaceScripts(read::add);
    try {
      String text = scripts.read(path);
      ProblemMarkers.show(script, text, new EditorServices(scripts).diagnostics(path, text));
    } catch (IOException e) {
      ProblemMarkers.showUnreadable(script, ScriptFiles.explain(path, e));
    }
  }
}
