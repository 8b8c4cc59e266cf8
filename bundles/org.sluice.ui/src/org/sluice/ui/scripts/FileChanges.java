package org.sluice.ui.scripts;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.IResourceChangeEvent;
import org.eclipse.core.resources.IResourceDelta;
import org.eclipse.core.resources.ResourcesPlugin;
import org.sluice.ui.files.WorkspaceFiles;

/** Announces each file whose text has changed, on disk or in an editor, on whichever thread. */
public final class FileChanges {
  private static final List<Consumer<Path>> LISTENERS = new CopyOnWriteArrayList<>();

  static {
    ResourcesPlugin.getWorkspace()
        .addResourceChangeListener(
            event -> announce(event.getDelta()), IResourceChangeEvent.POST_CHANGE);
  }

  private FileChanges() {}

  /** Calls the listener until the returned action is run. */
  public static Runnable listen(Consumer<Path> listener) {
    LISTENERS.add(listener);
    return () -> LISTENERS.remove(listener);
  }

  public static void announce(Path file) {
    LISTENERS.forEach(listener -> listener.accept(file));
  }

  private static void announce(IResourceDelta delta) {
    boolean changed =
        delta.getKind() != IResourceDelta.CHANGED
            || (delta.getFlags() & IResourceDelta.CONTENT) != 0;
    if (changed && delta.getResource().getType() == IResource.FILE) {
      WorkspaceFiles.pathOf(delta.getResource()).ifPresent(FileChanges::announce);
    }
    for (IResourceDelta child : delta.getAffectedChildren()) {
      announce(child);
    }
  }
}
