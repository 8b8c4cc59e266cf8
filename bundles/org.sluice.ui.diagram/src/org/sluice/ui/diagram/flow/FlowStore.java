package org.sluice.ui.diagram.flow;

import static java.util.Objects.requireNonNull;

import java.lang.reflect.InvocationTargetException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.function.Consumer;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.eclipse.ui.PlatformUI;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.failure.JobFailure;
import org.sluice.flow.file.FlowFile;
import org.sluice.flow.file.ModelFileException;
import org.sluice.flow.model.flow.Batch;
import org.sluice.ui.wizards.page.Latest;

/**
 * A flow's file as its editor last saw it. It tells other people's changes from the editor's own.
 */
final class FlowStore {
  private final FlowEditor editor;
  private final Latest<Batch> reading;
  private final Consumer<Batch> loaded;

  /** What the file held when it was last loaded or saved. */
  private @Nullable Batch known;

  /** The listener gets each version of the file that the editor is to show. */
  FlowStore(FlowEditor editor, Consumer<Batch> loaded, Consumer<String> refused) {
    this.editor = editor;
    this.loaded = loaded;
    this.reading =
        new Latest<>(
            "Read " + editor.file().getName(),
            editor.canvas(),
            this::compare,
            reason -> {
              known = editor.isDirty() ? known : null;
              refused.accept(reason);
            });
  }

  /** Reads the file in the background, and takes it over if it is new and no edits are unsaved. */
  void check() {
    Path path = editor.path();
    reading.askAtOnce(
        () -> {
          try {
            Batch batch = FlowFile.read(path);
            editor.mappings().prepare(batch, path);
            return batch;
          } catch (ModelFileException e) {
            throw new JobFailure(String.valueOf(e.getMessage()));
          }
        });
  }

  private void compare(Batch found) {
    if (EcoreUtil.equals(found, known)) {
      return;
    }
    if (editor.isDirty()) {
      editor
          .message()
          .warn(
              "The file has changed on disk. Save to replace it, or choose Revert from the diagram's menu to take it.");
    } else {
      known = EcoreUtil.copy(found);
      loaded.accept(found);
    }
  }

  Optional<Batch> known() {
    return Optional.ofNullable(known);
  }

  /** Forgets what the file held, so that the next check loads it. */
  void forget() {
    known = null;
  }

  /** Says whether it saved. A file that is damaged or has a newer format is never replaced. */
  boolean save(Batch batch) {
    Batch copy = EcoreUtil.copy(batch);
    IFile file = editor.file();
    Path path = editor.path();
    Batch expected = known;
    try {
      boolean unchanged =
          await(() -> !Files.exists(path) || EcoreUtil.equals(FlowFile.read(path), expected));
      if (!unchanged && !editor.mayReplace()) {

        return false;
      }
      reading.cancel();
      known = await(() -> write(copy, path));
      file.refreshLocal(IResource.DEPTH_ZERO, null);
      return true;
    } catch (ExecutionException e) {
      editor.message().fail("Not saved. " + requireNonNull(e.getCause()).getMessage());
    } catch (CoreException e) {
      editor.message().fail(String.valueOf(e.getMessage()));
    }
    return false;
  }

  private static Batch write(Batch batch, Path path) throws ModelFileException {
    FlowFile.write(batch, path);
    return FlowFile.read(path);
  }

  /** The workbench closes an editor as soon as it has saved, so saving waits for its result. */
  private static <T> T await(Callable<T> work) throws ExecutionException {
    var task = new FutureTask<>(work);
    try {
      PlatformUI.getWorkbench().getProgressService().busyCursorWhile(_ -> task.run());
      return task.get();
    } catch (InvocationTargetException | InterruptedException e) {
      throw new ExecutionException(e);
    }
  }
}
