package org.sluice.ui.diagram;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IResourceChangeEvent;
import org.eclipse.core.resources.IResourceChangeListener;
import org.eclipse.core.resources.IResourceDelta;
import org.eclipse.core.runtime.IPath;
import org.eclipse.jface.action.IAction;
import org.eclipse.jface.action.IMenuManager;
import org.eclipse.jface.action.MenuManager;
import org.eclipse.jface.action.Separator;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.ToolBar;
import org.eclipse.swt.widgets.ToolItem;
import org.eclipse.ui.IActionBars;
import org.eclipse.ui.IEditorInput;
import org.eclipse.ui.IEditorSite;
import org.eclipse.ui.IPageLayout;
import org.eclipse.ui.IWorkbenchActionConstants;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.actions.ActionFactory;
import org.eclipse.ui.part.EditorPart;
import org.eclipse.ui.views.contentoutline.IContentOutlinePage;
import org.eclipse.ui.views.properties.IPropertySheetPage;
import org.jspecify.annotations.Nullable;
import org.sluice.flow.scene.Scene;
import org.sluice.ui.Sentences;
import org.sluice.ui.Tasks;
import org.sluice.ui.Wizards;
import org.sluice.ui.diagram.canvas.DiagramCanvas;
import org.sluice.ui.diagram.canvas.Gestures;
import org.sluice.ui.files.WorkspaceFiles;
import org.sluice.ui.wizards.page.Places;

/** What both diagram editors have: tools, a line for messages, the canvas, menus and Properties. */
public abstract class DiagramEditor extends EditorPart {

  private final Selections selections = new Selections();
  private final IAction undo = Actions.of("&Undo", () -> history().undo().run());
  private final IAction redo = Actions.of("&Redo", () -> history().redo().run());
  private final IAction delete = Actions.of("&Delete", () -> deletion().ifPresent(Runnable::run));
  private @Nullable Sentences message;
  private @Nullable DiagramCanvas canvas;
  private @Nullable DiagramOutline outline;

  protected abstract Gestures gestures();

  protected abstract History history();

  protected abstract IEditorInput inputFor(IFile file);

  /** Called once, when the widgets are there. */
  protected abstract void start();

  /** Adds the tools that come before those for zooming. */
  protected abstract void fillTools(ToolBar bar);

  /** Adds what can be done to the selection. */
  protected abstract void fillMenu(IMenuManager menu);

  /** What Delete does to the selection, if anything. */
  protected abstract Optional<Runnable> deletion();

  /** Called when the file has been renamed or moved, and {@link #file} says so already. */
  protected abstract void moved();

  @Override
  public final void init(IEditorSite site, IEditorInput input) throws PartInitException {
    if (input.getAdapter(IFile.class) == null) {
      throw new PartInitException("A diagram needs a file in a project. Use File > Open File.");
    }
    setSite(site);
    setInput(inputFor(input.getAdapter(IFile.class)));
    setPartName(getEditorInput().getName());
    site.setSelectionProvider(selections);
  }

  @Override
  public final void createPartControl(Composite parent) {
    GridLayoutFactory.fillDefaults().spacing(0, 0).applyTo(parent);
    var bar = new ToolBar(parent, SWT.FLAT | SWT.RIGHT | SWT.WRAP);
    GridDataFactory.fillDefaults().grab(true, false).applyTo(bar);
    message = new Sentences(parent);
    canvas = new DiagramCanvas(parent, gestures());
    GridDataFactory.fillDefaults().grab(true, true).applyTo(canvas);
    fillTools(bar);
    new ToolItem(bar, SWT.SEPARATOR);
    Actions.iconTool(bar, SWT.PUSH, "zoom-out", "Zoom Out", canvas::zoomOut);
    Actions.iconTool(bar, SWT.PUSH, "zoom-in", "Zoom In", canvas::zoomIn);
    Actions.iconTool(bar, SWT.PUSH, "fit", "Zoom to Fit", canvas::zoomToFit);
    for (ExportWizard.Format format : ExportWizard.Format.values()) {
      Actions.tool(bar, SWT.PUSH, format.name(), "Export " + format, () -> export(format));
    }
    addMenu();
    followFile();
    start();
  }

  public final IFile file() {
    return getEditorInput().getAdapter(IFile.class);
  }

  public final Path path() {
    return Places.pathOf(file());
  }

  public final DiagramCanvas canvas() {
    return requireNonNull(canvas);
  }

  public final Sentences message() {
    return requireNonNull(message);
  }

  protected final void display(Scene scene) {
    canvas().show(scene);
    if (outline != null) {
      outline.refresh();
    }
  }

  /** Shows the selection in the Properties view. */
  public final void announce(PropertyList sheet) {
    selections.setSelection(new StructuredSelection(sheet));
    updateActions();
  }

  /** Call when the history or the dirty state has changed. */
  protected final void edited() {
    updateActions();
    firePropertyChange(PROP_DIRTY);
  }

  /** The Properties view, brought to the front. */
  public final void showProperties() {
    try {
      getSite().getPage().showView(IPageLayout.ID_PROP_SHEET);
    } catch (PartInitException e) {
      Tasks.showFailure("Properties", e);
    }
  }

  /**
   * All editors of a kind share their action bars, so each takes them over as it gets the focus.
   */
  @Override
  public final void setFocus() {
    IActionBars bars = getEditorSite().getActionBars();
    bars.setGlobalActionHandler(ActionFactory.UNDO.getId(), undo);
    bars.setGlobalActionHandler(ActionFactory.REDO.getId(), redo);
    bars.setGlobalActionHandler(ActionFactory.DELETE.getId(), delete);
    updateActions();
    bars.updateActionBars();
    canvas().setFocus();
  }

  @Override
  public <T> @Nullable T getAdapter(Class<T> type) {
    if (type == IContentOutlinePage.class && canvas != null) {
      outline = new DiagramOutline(canvas);
      return type.cast(outline);
    }
    return type == IPropertySheetPage.class
        ? type.cast(PropertyList.page())
        : super.getAdapter(type);
  }

  @Override
  public final boolean isSaveAsAllowed() {
    return false;
  }

  @Override
  public final void doSaveAs() {
    throw new UnsupportedOperationException("Save As is not offered");
  }

  private void updateActions() {
    undo.setEnabled(history().canUndo());
    redo.setEnabled(history().canRedo());
    delete.setEnabled(deletion().isPresent());
  }

  private void addMenu() {
    var manager = new MenuManager();
    manager.setRemoveAllWhenShown(true);
    manager.addMenuListener(
        menu -> {
          fillMenu(menu);
          updateActions();
          menu.add(new Separator());
          List.of(delete, undo, redo).forEach(menu::add);
          menu.add(new Separator(IWorkbenchActionConstants.MB_ADDITIONS));
          menu.add(new Separator());
          for (ExportWizard.Format format : ExportWizard.Format.values()) {
            menu.add(Actions.of("Export " + format + "...", () -> export(format)));
          }
          menu.add(Actions.of("P&roperties", this::showProperties));
        });
    canvas().setMenu(manager.createContextMenu(canvas()));
    getEditorSite().registerContextMenu(getSite().getId(), manager, selections, false);
  }

  private void export(ExportWizard.Format format) {
    if (!canvas().scene().figures().isEmpty()) {
      Wizards.open(getSite().getShell(), new ExportWizard(canvas().scene(), file(), format));
    }
  }

  private void followFile() {
    IResourceChangeListener listener =
        event -> {
          IResourceDelta delta = event.getDelta().findMember(file().getFullPath());
          if (delta != null && delta.getKind() == IResourceDelta.REMOVED) {
            IPath next = delta.getMovedToPath();
            Tasks.update(canvas(), () -> follow(next));
          }
        };
    file().getWorkspace().addResourceChangeListener(listener, IResourceChangeEvent.POST_CHANGE);
    canvas().addDisposeListener(_ -> file().getWorkspace().removeResourceChangeListener(listener));
  }

  /** The editor of a deleted file closes, unless that would lose edits. */
  private void follow(@Nullable IPath next) {
    if (next != null) {
      setInputWithNotify(inputFor(WorkspaceFiles.root().getFile(next)));
      setPartName(getEditorInput().getName());
      moved();
    } else if (isDirty() && file().getProject().isOpen()) {
      message().warn("The file has been deleted. Save to keep your changes.");
    } else {
      getSite().getPage().closeEditor(this, false);
    }
  }

  /** Asks whether saving is to replace a file that has changed on disk. */
  public final boolean mayReplace() {
    return MessageDialog.openConfirm(
        getSite().getShell(),
        "Save",
        file().getName() + " has changed on disk. Replace it with what the editor shows?");
  }
}
