package org.sluice.ui.flows.moves;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.Adapters;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.ICoreRunnable;
import org.eclipse.core.runtime.IPath;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.ui.IEditorPart;
import org.sluice.flow.edit.FlowPaths;
import org.sluice.flow.edit.Moves;
import org.sluice.flow.file.FlowFile;
import org.sluice.flow.file.ModelFileException;
import org.sluice.flow.model.flow.Batch;
import org.sluice.flow.schedule.Schedules;
import org.sluice.lang.source.FileKind;
import org.sluice.ui.Tasks;
import org.sluice.ui.files.Editors;
import org.sluice.ui.files.WorkspaceFiles;
import org.sluice.ui.flows.HeldFlow;
import org.sluice.ui.run.RunConfigurations;
import org.sluice.ui.wizards.page.Places;

/** Keeps flows, schedules and run configurations right after files have moved. */
final class Relocation {
  private static final String TASK = "Update references to moved files";

  private final Map<IResource, IPath> moved;
  private final Moves moves;

  /** Takes each resource that has moved, with its old path in the workspace. */
  Relocation(Map<IResource, IPath> moved) {
    this.moved = Map.copyOf(moved);
    var places = new HashMap<Path, Path>();
    moved.forEach(
        (resource, from) -> {
          if (movedOnDisk(resource)) {
            IResource old =
                from.segmentCount() == 1
                    ? WorkspaceFiles.root().getProject(from.segment(0))
                    : WorkspaceFiles.root().getFile(from);
            places.put(Places.pathOf(old), Places.pathOf(resource));
          }
        });
    moves = new Moves(places);
  }

  /** Only the name changes of a link, or of a project that lies outside the workspace. */
  private static boolean movedOnDisk(IResource resource) {
    IPath usual = WorkspaceFiles.root().getLocation().append(resource.getFullPath());
    return !resource.isLinked()
        && !resource.isVirtual()
        && (resource.getType() != IResource.PROJECT || usual.equals(resource.getLocation()));
  }

  void start() {
    Job job = Job.create(TASK, (ICoreRunnable) _ -> run());
    job.setRule(WorkspaceFiles.root());
    Tasks.onUiThread(
        () -> {
          updateUnsavedFlows();
          job.schedule();
        });
  }

  private void run() throws CoreException {
    var failures = new ArrayList<String>();
    for (IFile flow : WorkspaceFiles.named(name -> FileKind.isFlow(Path.of(name)))) {
      update(flow).ifPresent(failures::add);
    }
    RunConfigurations.follow(moved);
    Schedules.ofThisUser().follow(moves::after);
    ScriptUpdates scripts = ScriptUpdates.after(moves);
    Tasks.onUiThread(
        () -> {
          if (!failures.isEmpty()) {
            MessageDialog.openError(Tasks.shell(), TASK, String.join("\n", failures));
          }
          scripts.offer();
        });
  }

  /** Returns why a flow could not be changed. */
  private Optional<String> update(IFile file) throws CoreException {
    Path path = Places.pathOf(file);
    Batch batch;
    try {
      batch = FlowFile.read(path);
    } catch (ModelFileException _) {
      return Optional.empty(); // It says why when it is opened, and may name nothing that moved.
    }
    try {
      if (FlowPaths.follow(batch, path, moves)) {
        FlowFile.write(batch, path);
        file.refreshLocal(IResource.DEPTH_ZERO, null);
      }
      return Optional.empty();
    } catch (ModelFileException failure) {
      return Optional.ofNullable(failure.getMessage());
    }
  }

  /** Their editors would otherwise save the old paths. */
  private void updateUnsavedFlows() {
    for (IEditorPart editor : Editors.page().getDirtyEditors()) {
      IFile file = Adapters.adapt(editor.getEditorInput(), IFile.class);
      if (editor instanceof HeldFlow held && file != null) {
        // The editor may not have heard yet that its own file has moved.
        Path flow = file.exists() ? Places.pathOf(file) : moves.after(Places.pathOf(file));
        held.versions().forEach(batch -> FlowPaths.follow(batch, flow, moves));
      }
    }
  }
}
