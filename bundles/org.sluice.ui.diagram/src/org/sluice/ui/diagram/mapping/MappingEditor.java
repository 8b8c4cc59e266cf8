package org.sluice.ui.diagram.mapping;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.jface.action.IMenuManager;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.ToolBar;
import org.eclipse.ui.IEditorInput;
import org.eclipse.ui.PartInitException;
import org.jspecify.annotations.Nullable;
import org.sluice.design.job.JobDraft;
import org.sluice.design.mapping.MappingEdits;
import org.sluice.engine.failure.JobFailure;
import org.sluice.flow.model.mapping.Element;
import org.sluice.flow.model.mapping.Link;
import org.sluice.flow.model.mapping.Row;
import org.sluice.flow.model.mapping.Stage;
import org.sluice.lang.edit.UnwritableException;
import org.sluice.ui.Icon;
import org.sluice.ui.Question;
import org.sluice.ui.Tasks;
import org.sluice.ui.diagram.Actions;
import org.sluice.ui.diagram.DiagramEditor;
import org.sluice.ui.diagram.History;
import org.sluice.ui.diagram.canvas.Gestures;
import org.sluice.ui.files.Editors;
import org.sluice.ui.files.WorkspaceFiles;
import org.sluice.ui.scripts.FileChanges;
import org.sluice.ui.scripts.WorkspaceScripts;
import org.sluice.ui.wizards.page.Latest;

/**
 * Shows a script as a mapping diagram. It keeps nothing of its own: each edit is one of the
 * script's text.
 */
public final class MappingEditor extends DiagramEditor {
  private static final String ID = "org.sluice.ui.diagram.mapping";

  private final MappingGestures gestures = new MappingGestures(this);
  private final Set<Path> included = ConcurrentHashMap.newKeySet();
  private @Nullable Latest<Drawing> drawer;
  private @Nullable ScriptBuffer buffer;
  private @Nullable Drawing drawing;

  /** Opens the diagram of a script, or brings it to the front. */
  public static void open(Path script) {
    String task = "Open " + script.getFileName();
    Tasks.run(
        task,
        _ -> new MappingInput(WorkspaceFiles.findOrLink(script)),
        input -> {
          try {
            Editors.page().openEditor(input, ID);
          } catch (PartInitException e) {
            Tasks.showFailure(task, e);
          }
        });
  }

  @Override
  protected void start() {
    drawer = new Latest<>("Draw " + file().getName(), canvas(), this::show, message()::fail);
    Runnable stop =
        FileChanges.listen(changed -> Tasks.update(canvas(), () -> fileChanged(changed)));
    canvas().addDisposeListener(_ -> stop.run());
    connect(null);
    fileChanged(path());
  }

  @Override
  protected IEditorInput inputFor(IFile file) {
    return new MappingInput(file);
  }

  @Override
  protected Gestures gestures() {
    return gestures;
  }

  @Override
  protected History history() {
    return buffer == null ? History.NONE : buffer.history();
  }

  @Override
  protected void fillTools(ToolBar bar) {
    Actions.tool(bar, SWT.PUSH, "Script", "Open the Script", () -> Editors.open(path()))
        .setImage(Icon.SCRIPT.image());
  }

  @Override
  protected void fillMenu(IMenuManager menu) {
    selected()
        .ifPresent(part -> new MappingMenu(this, requireNonNull(drawing).edits(), menu).fill(part));
  }

  @Override
  protected Optional<Runnable> deletion() {
    return selected()
        .flatMap(part -> requireNonNull(drawing).edits().deletion(part))
        .map(change -> () -> edit(_ -> change.get()));
  }

  @Override
  protected void moved() {
    String unsaved = isDirty() ? requireNonNull(buffer).text() : null;
    disconnect();
    connect(unsaved);
    fileChanged(path());
  }

  @Override
  public boolean isDirty() {
    return buffer != null && buffer.isDirty();
  }

  @Override
  public boolean isSaveOnCloseNeeded() {
    return isDirty() && !requireNonNull(buffer).isShared();
  }

  @Override
  public void doSave(IProgressMonitor monitor) {
    ScriptBuffer saved = requireNonNull(buffer);
    try {
      if (!saved.hasChangedOnDisk() || mayReplace()) {
        saved.save(monitor);
      }
    } catch (CoreException e) {
      message().fail("Not saved. " + e.getMessage());
    }
    monitor.setCanceled(isDirty());
    edited();
  }

  @Override
  public void dispose() {
    disconnect();
    super.dispose();
  }

  Optional<Element> find(String id) {
    return Optional.ofNullable(drawing).map(shown -> shown.elements().get(id));
  }

  static Optional<Stage> stageOf(Element element) {
    return Stream.of(element, element.eContainer())
        .filter(Stage.class::isInstance)
        .map(Stage.class::cast)
        .findFirst();
  }

  /** The stages that can take a row. */
  List<Stage> targetsOf(Row row) {
    Drawing shown = requireNonNull(drawing);
    return shown.mapping().getStages().stream()
        .filter(stage -> shown.edits().canMap(row, stage))
        .toList();
  }

  /**
   * Works out a change in the background, and makes it if the script is still what the diagram
   * shows.
   */
  void edit(Function<MappingEdits, JobDraft> change) {
    MappingEdits edits = requireNonNull(drawing).edits();
    new Question<>(
            "Edit " + file().getName(),
            canvas(),
            () -> attempt(change, edits),
            draft -> apply(edits.draft(), draft),
            this::refuse)
        .schedule();
  }

  /** Turns the script from one draft into another. */
  void apply(JobDraft before, JobDraft after) {
    if (buffer == null || !buffer.text().equals(before.text())) {
      refuse("The script has changed meanwhile. Try again.");
      return;
    }
    try {
      buffer.apply(after.editsSince(before));
      message().inform("");
    } catch (CoreException e) {
      refuse(String.valueOf(e.getMessage()));
    }
  }

  void showInScript(Element element) {
    Element shown = element instanceof Link link ? link.getTarget() : element;
    Stream.concat(Stream.of(shown), stageOf(shown).stream())
        .map(Element::getPlace)
        .filter(Objects::nonNull)
        .findFirst()
        .ifPresentOrElse(Editors::open, () -> Editors.open(path()));
  }

  void showSelection() {
    Drawing shown = drawing;
    if (shown != null) {
      var properties = new MappingProperties(this, shown.edits());
      announce(selected().map(properties::of).orElseGet(() -> properties.of(shown.mapping())));
    }
  }

  private static JobDraft attempt(Function<MappingEdits, JobDraft> change, MappingEdits edits) {
    try {
      return change.apply(edits);
    } catch (UnwritableException e) {
      throw new JobFailure(String.valueOf(e.getMessage()));
    }
  }

  private void refuse(String reason) {
    message().warn(reason);
    showSelection();
  }

  private Optional<Element> selected() {
    return canvas().selection().flatMap(figure -> find(figure.id()));
  }

  private void connect(@Nullable String unsaved) {
    IFile file = file();
    Path path = path();
    Tasks.run(
        "Open " + file.getName(),
        _ -> new ScriptBuffer(file),
        opened -> {
          if (canvas().isDisposed()) {
            opened.close();
            return;
          }
          buffer = opened;
          opened.onChange(() -> FileChanges.announce(path));
          opened.restore(requireNonNullElse(unsaved, opened.text()));
          edited();
        });
  }

  /** Unsaved text goes with its last editor, which others have to hear of. */
  private void disconnect() {
    if (buffer != null) {
      buffer.close();
      buffer = null;
      WorkspaceFiles.pathOf(file()).ifPresent(FileChanges::announce);
    }
  }

  /** Typing in another editor is followed after a pause, and an edit made here at once. */
  private void fileChanged(Path changed) {
    Path script = path();
    if (!file().exists() || !(changed.equals(script) || included.contains(changed))) {
      return;
    }
    Supplier<Drawing> work = () -> Drawing.of(script, new WorkspaceScripts(included::add));

    if (drawing == null || equals(getSite().getPage().getActiveEditor())) {
      requireNonNull(drawer).askAtOnce(work);
    } else {
      requireNonNull(drawer).ask(work);
    }
    edited();
  }

  private void show(Drawing next) {
    drawing = next;
    display(next.scene());
    edited();
  }
}
