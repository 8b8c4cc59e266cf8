package org.sluice.ui.flows.moves;

import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.IResourceChangeEvent;
import org.eclipse.core.resources.IResourceDelta;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.IPath;
import org.eclipse.ui.IStartup;

/**
 * Notices files that are renamed or moved. It listens to the workspace, and takes no part in
 * refactorings, because dragging and Undo move files too.
 */
public final class MoveWatcher implements IStartup {
  @Override
  public void earlyStartup() {
    ResourcesPlugin.getWorkspace()
        .addResourceChangeListener(MoveWatcher::changed, IResourceChangeEvent.POST_CHANGE);
  }

  private static void changed(IResourceChangeEvent event) {
    var moved = new HashMap<IResource, IPath>();
    collect(event.getDelta(), moved);
    if (!moved.isEmpty()) {
      new Relocation(moved).start();
    }
  }

  /** A folder that has moved stands for all that it holds. */
  private static void collect(IResourceDelta delta, Map<IResource, IPath> moved) {
    if ((delta.getFlags() & IResourceDelta.MOVED_FROM) != 0) {
      moved.put(delta.getResource(), delta.getMovedFromPath());
    } else {
      Stream.of(delta.getAffectedChildren()).forEach(child -> collect(child, moved));
    }
  }
}
