package org.sluice.ui.diagram.flow;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.eclipse.core.resources.IFile;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.jface.action.MenuManager;
import org.eclipse.jface.dialogs.InputDialog;
import org.eclipse.jface.util.LocalSelectionTransfer;
import org.eclipse.jface.viewers.IStructuredSelection;
import org.eclipse.jface.viewers.LabelProvider;
import org.eclipse.jface.window.Window;
import org.eclipse.swt.SWT;
import org.eclipse.swt.dnd.DND;
import org.eclipse.swt.dnd.DropTarget;
import org.eclipse.swt.dnd.DropTargetAdapter;
import org.eclipse.swt.dnd.DropTargetEvent;
import org.eclipse.swt.dnd.FileTransfer;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.ToolBar;
import org.eclipse.ui.dialogs.ElementListSelectionDialog;
import org.eclipse.ui.dialogs.FilteredList;
import org.jspecify.annotations.Nullable;
import org.sluice.flow.diagram.FlowEdits;
import org.sluice.flow.edit.FlowMaker;
import org.sluice.flow.edit.FlowPaths;
import org.sluice.flow.edit.Flows;
import org.sluice.flow.model.flow.Flowlet;
import org.sluice.flow.model.flow.Step;
import org.sluice.flow.scene.Figure;
import org.sluice.flow.scene.Point;
import org.sluice.lang.source.FileKind;
import org.sluice.ui.Icon;
import org.sluice.ui.Tasks;
import org.sluice.ui.diagram.Actions;
import org.sluice.ui.files.WorkspaceFiles;
import org.sluice.ui.wizards.page.Places;

/** Adds parts to a flow: from the tool bar, from the menu, or as files are dropped on it. */
final class Palette {
  private final FlowEditor editor;
  private final FlowGestures gestures;
  private final List<Entry> entries =
      List.of(
          new Entry("Job", Icon.SCRIPT, () -> chooseFiles("Add Job", "scripts", FileKind::isJob)),
          new Entry("SQL", Icon.TABLE, () -> chooseFiles("Add SQL", ".sql files", Palette::isSql)),
          new Entry("Command", Icon.STATEMENT, this::askForCommand),
          new Entry("Flowlet", Icon.FOLDER, this::addFlowlet));

  private static final class PartOfPath implements FilteredList.FilterMatcher {
    private String part = "";

    @Override
    public void setFilter(String pattern, boolean ignoreCase, boolean ignoreWildCards) {
      part = pattern.toLowerCase(Locale.ROOT);
    }

    @Override
    public boolean match(Object file) {
      return labelOf(file).toLowerCase(Locale.ROOT).contains(part);
    }
  }

  private record Entry(String label, Icon icon, Runnable add) {}

  Palette(FlowEditor editor, FlowGestures gestures) {
    this.editor = editor;
    this.gestures = gestures;
  }

  void addTools(ToolBar bar) {
    for (Entry entry : entries) {
      Actions.tool(bar, SWT.PUSH, entry.label(), "Add " + entry.label(), () -> use(entry))
          .setImage(entry.icon().image());
    }
  }

  MenuManager menu() {
    return Actions.choice("&Add", entries, Entry::label, this::use);
  }

  /** Only a copy is offered, as the source of a move would delete its file. */
  void acceptDrops() {
    var target = new DropTarget(editor.canvas(), DND.DROP_COPY | DND.DROP_DEFAULT);
    target.setTransfer(LocalSelectionTransfer.getTransfer(), FileTransfer.getInstance());
    target.addDropListener(
        new DropTargetAdapter() {
          @Override
          public void dragOver(DropTargetEvent event) {
            event.detail = DND.DROP_COPY;
          }

          @Override
          public void drop(DropTargetEvent event) {
            var pixel = editor.canvas().toControl(event.x, event.y);
            dropped(filesIn(event.data), editor.canvas().toScene(pixel.x, pixel.y));
          }
        });
  }

  /** They come from a file manager, or from the Project Explorer. */
  private static List<Path> filesIn(Object data) {
    if (data instanceof String[] names) {
      return Stream.of(names).map(Path::of).toList();
    }
    return LocalSelectionTransfer.getTransfer().getSelection()
            instanceof IStructuredSelection selection
        ? selection.stream()
            .filter(IFile.class::isInstance)
            .map(file -> Places.pathOf((IFile) file))
            .toList()
        : List.of();
  }

  private void use(Entry entry) {
    editor.edit(_ -> entry.add().run());
  }

  /**
   * The flowlet under the pointer takes them, or else the nearest one above it. On a block, they
   * are laid out.
   */
  private void dropped(List<Path> files, Point at) {
    List<Path> usable = files.stream().filter(file -> FileKind.isJob(file) || isSql(file)).toList();
    if (usable.isEmpty()) {
      editor.message().inform("A flow takes scripts and .sql files.");
      return;
    }
    Optional<Flowlet> above =
        editor
            .canvas()
            .scene()
            .all(Figure.Role.GROUP)
            .filter(figure -> figure.box().y() <= at.y())
            .reduce((_, later) -> later)
            .flatMap(figure -> editor.find(figure.id(), Flowlet.class));
    boolean taken =
        editor.canvas().scene().all(Figure.Role.BLOCK).anyMatch(block -> block.box().holds(at));
    withSteps(
        usable,
        steps ->
            editor.edit(
                edits ->
                    add(edits, above.orElseGet(() -> current(edits)), steps, taken ? null : at)));
  }

  private void chooseFiles(String title, String kind, Predicate<Path> wanted) {
    var dialog =
        new ElementListSelectionDialog(
            editor.getSite().getShell(), LabelProvider.createTextProvider(Palette::labelOf)) {
          // The dialog's own filter matches only the start of a path, which is its project.
          @Override
          protected FilteredList createFilteredList(Composite parent) {
            FilteredList list = super.createFilteredList(parent);
            list.setFilterMatcher(new PartOfPath());
            return list;
          }
        };
    dialog.setTitle(title);
    dialog.setMessage("Choose " + kind + ". Type any part of a path to find one.");
    dialog.setEmptyListMessage("The open projects have no " + kind + ".");
    dialog.setHelpAvailable(false);
    dialog.setMultipleSelection(true);
    dialog.setElements(WorkspaceFiles.named(name -> wanted.test(Path.of(name))).toArray());
    if (dialog.open() == Window.OK) {
      withSteps(
          Stream.of(dialog.getResult()).map(file -> Places.pathOf((IFile) file)).toList(),
          this::add);
    }
  }

  private void askForCommand() {
    var dialog =
        new InputDialog(
            editor.getSite().getShell(),
            "Add Command",
            "Command line, which runs in the flow's folder:",
            "",
            line -> line.isBlank() ? "" : null);
    if (dialog.open() == Window.OK) {
      add(List.of(Flows.command(dialog.getValue())));
    }
  }

  private void addFlowlet() {
    editor.edit(edits -> editor.selectWhenDrawn(edits.addFlowlet().getId()));
  }

  private void add(List<Step> steps) {
    editor.edit(edits -> add(edits, current(edits), steps, null));
  }

  private void add(FlowEdits edits, Flowlet flowlet, List<Step> steps, @Nullable Point at) {
    edits.add(flowlet, steps, at == null ? null : gestures.inside(flowlet, at));
    editor.selectWhenDrawn(steps.getLast().getId());
    editor.getSite().getPage().activate(editor);
  }

  /** The flowlet of the selection, or else the last. */
  private Flowlet current(FlowEdits edits) {
    for (EObject part = editor.selected().orElse(null); part != null; part = part.eContainer()) {
      if (part instanceof Flowlet flowlet) {
        return flowlet;
      }
    }
    return edits.batch().getFlowlets().isEmpty()
        ? edits.addFlowlet()
        : edits.batch().getFlowlets().getLast();
  }

  /** Makes a step of each file. A job that writes what another reads comes before that one. */
  private void withSteps(List<Path> files, Consumer<List<Step>> then) {
    Path flow = editor.path();
    Tasks.run(
        "Add steps",
        _ -> FlowMaker.orderOrKeep(files).stream().map(file -> stepOf(file, flow)).toList(),
        steps -> {
          if (!editor.canvas().isDisposed()) {
            then.accept(steps);
          }
        });
  }

  private static Step stepOf(Path file, Path flow) {
    String path = FlowPaths.of(flow, file);
    return isSql(file) ? Flows.sql(path, "") : Flows.job(path);
  }

  private static String labelOf(Object file) {
    return ((IFile) file).getFullPath().makeRelative().toString();
  }

  private static boolean isSql(Path file) {
    return file.toString().toLowerCase(Locale.ROOT).endsWith(".sql");
  }
}
