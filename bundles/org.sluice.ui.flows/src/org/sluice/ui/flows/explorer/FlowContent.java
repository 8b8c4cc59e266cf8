package org.sluice.ui.flows.explorer;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.eclipse.core.resources.IFile;
import org.eclipse.jface.viewers.ITreeContentProvider;
import org.eclipse.jface.viewers.TreeViewer;
import org.eclipse.jface.viewers.Viewer;
import org.jspecify.annotations.Nullable;
import org.sluice.flow.file.FlowFile;
import org.sluice.flow.file.ModelFileException;
import org.sluice.lang.source.FileKind;
import org.sluice.ui.Tasks;
import org.sluice.ui.files.WorkspaceFiles;
import org.sluice.ui.scripts.FileChanges;
import org.sluice.ui.wizards.page.Places;

/** Expands a flow into its batch, flowlets and steps. Files are read in the background. */
public final class FlowContent implements ITreeContentProvider {
  /** The top row of each flow that has been expanded. Only the UI thread uses it. */
  private final Map<IFile, FlowNode> tops = new HashMap<>();

  private final Runnable stopListening = FileChanges.listen(this::changed);
  private @Nullable TreeViewer viewer;

  @Override
  public void inputChanged(Viewer shown, @Nullable Object oldInput, @Nullable Object newInput) {
    viewer = (TreeViewer) shown;
  }

  @Override
  public Object[] getElements(Object input) {
    return getChildren(input);
  }

  @Override
  public Object[] getChildren(Object parent) {
    return switch (parent) {
      case IFile file -> new Object[] {tops.computeIfAbsent(file, this::read)};
      case FlowNode node -> node.children().toArray();
      default -> new Object[0];
    };
  }

  @Override
  public boolean hasChildren(Object parent) {
    return parent instanceof IFile || getChildren(parent).length > 0;
  }

  @Override
  public @Nullable Object getParent(Object child) {
    return child instanceof FlowNode node ? node.parent() : null;
  }

  @Override
  public void dispose() {
    stopListening.run();
  }

  private void changed(Path path) {
    if (FileKind.isFlow(path)) {
      Tasks.onUiThread(
          () -> {
            tops.keySet().removeIf(file -> !file.exists());
            WorkspaceFiles.find(path).filter(tops::containsKey).ifPresent(this::read);
          });
    }
  }

  /** Starts to read a file, and returns what to show meanwhile. */
  private FlowNode read(IFile file) {
    Tasks.run("Read " + file.getName(), _ -> topOf(file), this::show);
    return FlowNode.note(file, "Reading…");
  }

  /** Readings of one file end in the order in which they saw it. */
  private static synchronized FlowNode topOf(IFile file) {
    try {
      return FlowNode.of(file, FlowFile.read(Places.pathOf(file)));
    } catch (ModelFileException refusal) {
      return FlowNode.note(
          file,
          String.valueOf(refusal.getMessage())
              .replace(Places.pathOf(file).toString(), file.getName()));
    }
  }

  private void show(FlowNode top) {
    tops.put(top.file(), top);
    if (viewer != null && !viewer.getControl().isDisposed()) {
      viewer.refresh(top.file());
      if (viewer.getExpandedState(top.file())) {
        viewer.expandToLevel(top, TreeViewer.ALL_LEVELS);
      }
    }
  }
}
