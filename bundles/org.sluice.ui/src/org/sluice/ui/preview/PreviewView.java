package org.sluice.ui.preview;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.Optional;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.IPartListener2;
import org.eclipse.ui.IWorkbenchPartReference;
import org.eclipse.ui.ide.ResourceUtil;
import org.eclipse.ui.part.ViewPart;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.resource.StretchedKeys;
import org.sluice.lang.source.FileKind;
import org.sluice.ui.Tasks;
import org.sluice.ui.files.WorkspaceFiles;
import org.sluice.ui.scripts.FileChanges;

/**
 * Shows the result of the job that is being edited. It stays with that job while the user looks at
 * a fragment or at data, and does nothing while it is hidden.
 */
public final class PreviewView extends ViewPart implements IPartListener2 {
  public static final String ID = "org.sluice.ui.preview";

  private static final int TYPING_PAUSE_MILLISECONDS = 150;

  private final StretchedKeys keys = new StretchedKeys();
  private @Nullable PreviewPane pane;
  private @Nullable IEditorPart followed;
  private @Nullable PreviewTask task;

  @Override
  public void createPartControl(Composite parent) {
    var created = new PreviewPane(parent, () -> restart(0, true));
    pane = created;
    Runnable stopListening =
        FileChanges.listen(_ -> Tasks.update(created, () -> restart(TYPING_PAUSE_MILLISECONDS)));
    getSite().getPage().addPartListener(this);
    created.addDisposeListener(
        _ -> {
          stopListening.run();
          getSite().getPage().removePartListener(this);
          cancel();
        });
    Tasks.update(created, this::followActiveEditor);
  }

  @Override
  public void partActivated(IWorkbenchPartReference part) {
    followActiveEditor();
  }

  @Override
  public void partBroughtToTop(IWorkbenchPartReference part) {
    followActiveEditor();
  }

  @Override
  public void partVisible(IWorkbenchPartReference part) {
    if (ID.equals(part.getId())) {
      restart(0);
    }
  }

  @Override
  public void partClosed(IWorkbenchPartReference part) {
    if (followed != null && followed.equals(part.getPart(false))) {
      follow(null);
    }
  }

  private void followActiveEditor() {
    IEditorPart active = getSite().getPage().getActiveEditor();
    if (jobOf(active).isPresent() && !active.equals(followed)) {
      follow(active);
    }
  }

  private void follow(@Nullable IEditorPart editor) {
    followed = editor;
    requireNonNull(pane).clear(editor == null ? PreviewPane.NO_JOB : PreviewPane.READING);
    restart(0);
  }

  private static Optional<Path> jobOf(@Nullable IEditorPart editor) {
    return Optional.ofNullable(editor)
        .map(part -> ResourceUtil.getFile(part.getEditorInput()))
        .flatMap(WorkspaceFiles::pathOf)
        .filter(FileKind::isJob);
  }

  private void restart(int delay) {
    restart(delay, false);
  }

  private void restart(int delay, boolean requested) {
    cancel();
    Optional<Path> job = jobOf(followed);
    if (job.isPresent() && getSite().getPage().isPartVisible(this)) {
      task = new PreviewTask(job.get(), requested, keys, requireNonNull(pane));
      task.schedule(delay);
    }
  }

  private void cancel() {
    if (task != null) {
      task.abandon();
    }
  }

  @Override
  public void setFocus() {
    requireNonNull(pane).setFocus();
  }
}
