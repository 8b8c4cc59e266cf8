package org.sluice.ui.diagram.flow;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.emf.common.command.CommandStack;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.jface.action.IMenuManager;
import org.eclipse.jface.viewers.ISelection;
import org.eclipse.jface.viewers.IStructuredSelection;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.ToolBar;
import org.eclipse.swt.widgets.ToolItem;
import org.eclipse.ui.IEditorInput;
import org.eclipse.ui.part.FileEditorInput;
import org.eclipse.ui.part.ISetSelectionTarget;
import org.jspecify.annotations.Nullable;
import org.sluice.flow.diagram.FlowDiagram;
import org.sluice.flow.diagram.FlowEdits;
import org.sluice.flow.edit.FlowPaths;
import org.sluice.flow.edit.Flows;
import org.sluice.flow.edit.Task;
import org.sluice.flow.model.flow.Batch;
import org.sluice.flow.model.flow.Step;
import org.sluice.flow.scene.Scene;
import org.sluice.ui.Tasks;
import org.sluice.ui.diagram.Actions;
import org.sluice.ui.diagram.DiagramEditor;
import org.sluice.ui.diagram.History;
import org.sluice.ui.diagram.PropertyList;
import org.sluice.ui.diagram.canvas.Gestures;
import org.sluice.ui.flows.HeldFlow;
import org.sluice.ui.run.FlowRuns;
import org.sluice.ui.scripts.FileChanges;
import org.sluice.ui.wizards.page.Latest;

/** Edits a flow as a diagram. Opening one reads its scripts, and runs nothing. */
public final class FlowEditor extends DiagramEditor implements ISetSelectionTarget, HeldFlow {
  private final FlowGestures gestures = new FlowGestures(this);
  private final Palette palette = new Palette(this, gestures);
  private final ScriptMappings mappings = new ScriptMappings();
  private @Nullable FlowStore store;
  private @Nullable Latest<Scene> drawing;

  /** Null until the file is loaded, and while it is refused. */
  private @Nullable FlowEdits edits;

  private @Nullable EObject shown;
  private @Nullable String wanted;

  @Override
  protected void start() {
    drawing = new Latest<>("Draw " + file().getName(), canvas(), this::show, message()::fail);
    store = new FlowStore(this, this::load, this::refuse);
    palette.acceptDrops();
    Runnable stop =
        FileChanges.listen(changed -> Tasks.update(canvas(), () -> fileChanged(changed)));
    canvas().addDisposeListener(_ -> stop.run());
    FlowRuns.listen(
        canvas(),
        flow -> {
          if (flow.equals(path())) {
            draw();
          }
        });
    store.check();
  }

  @Override
  protected Gestures gestures() {
    return gestures;
  }

  @Override
  protected IEditorInput inputFor(IFile file) {
    return new FileEditorInput(file);
  }

  @Override
  protected History history() {
    if (edits == null) {
      return History.NONE;
    }
    CommandStack stack = edits.stack();
    return new History(stack.canUndo(), stack.canRedo(), stack::undo, stack::redo);
  }

  @Override
  protected void fillTools(ToolBar bar) {
    palette.addTools(bar);
    new ToolItem(bar, SWT.SEPARATOR);
    gestures.addTools(bar);
    new ToolItem(bar, SWT.SEPARATOR);
    Actions.iconTool(bar, SWT.PUSH, "layout", "Lay Out", () -> edit(FlowEdits::layOut));
  }

  @Override
  protected void fillMenu(IMenuManager menu) {
    if (edits != null) {
      new FlowMenu(this, edits, menu).fill(selected().orElse(edits.batch()));
      menu.add(palette.menu());
    }
    if (isDirty()) {
      menu.add(Actions.of("Re&vert", this::revert));
    }
  }

  @Override
  protected Optional<Runnable> deletion() {
    FlowEdits current = edits;
    return current == null
        ? Optional.empty()
        : selected().filter(current::canDelete).map(part -> () -> current.delete(part));
  }

  @Override
  protected void moved() {
    requireNonNull(store).check();
    draw();
  }

  @Override
  public boolean isDirty() {
    return edits != null && edits.stack().isSaveNeeded();
  }

  @Override
  public void doSave(IProgressMonitor monitor) {
    FlowEdits saved = edits;
    if (saved != null && requireNonNull(store).save(saved.batch())) {
      saved.stack().saveIsDone();
      message().inform("");
      edited();
    } else {
      monitor.setCanceled(true);
    }
  }

  @Override
  public void selectReveal(ISelection selection) {
    if (selection instanceof IStructuredSelection parts
        && parts.getFirstElement() instanceof EObject part) {
      selectWhenDrawn(FlowEdits.idOf(part));
      draw();
    }
  }

  @Override
  public List<Batch> versions() {
    return Stream.concat(
            Stream.ofNullable(edits).map(FlowEdits::batch), requireNonNull(store).known().stream())
        .toList();
  }

  /** Does nothing while the file is not loaded. */
  void edit(Consumer<FlowEdits> change) {
    if (edits != null) {
      change.accept(edits);
    }
  }

  <T> Optional<T> find(String id, Class<T> type) {
    return Optional.ofNullable(edits)
        .flatMap(flow -> flow.find(id))
        .filter(type::isInstance)
        .map(type::cast);
  }

  Optional<EObject> selected() {
    return canvas().selection().flatMap(figure -> find(figure.id(), EObject.class));
  }

  void selectWhenDrawn(String id) {
    wanted = id;
  }

  /** Announcing the same part again would end the typing of one of its properties. */
  void showSelection() {
    FlowEdits current = edits;
    EObject part = current == null ? null : selected().orElse(current.batch());
    if (!Objects.equals(part, shown)) {
      shown = part;
      announce(
          current == null || part == null
              ? new PropertyList(file())
              : FlowProperties.of(current, part));
    }
  }

  private void load(Batch batch) {
    edits = new FlowEdits(batch);
    edits.stack().addCommandStackListener(_ -> changed());
    message().inform("");
    changed();
  }

  private void refuse(String reason) {
    message().fail(reason);
    if (!isDirty()) {
      edits = null;
      requireNonNull(drawing).cancel();
      display(Scene.EMPTY);
      edited();
    }
  }

  private void revert() {
    edits = null;
    requireNonNull(store).forget();
    store.check();
  }

  private void changed() {
    shown = null;
    edited();
    draw();
  }

  private void fileChanged(Path changed) {
    if (changed.equals(path())) {
      requireNonNull(store).check();
    }
    if (mappings.forget(changed) || isMentioned(changed)) {
      draw();
    }
  }

  /** A file that was missing may have come, and a rename may have changed the model. */
  private boolean isMentioned(Path changed) {
    return edits != null
        && Flows.all(edits.batch(), Step.class).stream()
            .flatMap(step -> Task.of(step).file().stream())
            .anyMatch(name -> FlowPaths.resolve(path(), name).normalize().equals(changed));
  }

  private void draw() {
    if (edits != null) {
      requireNonNull(drawing)
          .askAtOnce(
              new FlowDiagram(edits.batch(), path(), mappings::of, FlowRuns.states(path()))::draw);
    }
  }

  private void show(Scene scene) {
    display(scene);
    if (wanted != null) {
      canvas().reveal(wanted);
      wanted = null;
    }
  }

  ScriptMappings mappings() {
    return mappings;
  }
}
