package org.sluice.ui.wizards.rule;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.IResourceChangeEvent;
import org.eclipse.core.resources.IResourceChangeListener;
import org.eclipse.core.resources.IResourceDelta;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IPath;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.jface.action.Action;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.dialogs.IDialogConstants;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.jface.window.Window;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.IActionBars;
import org.eclipse.ui.IEditorInput;
import org.eclipse.ui.IEditorSite;
import org.eclipse.ui.IFileEditorInput;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.actions.ActionFactory;
import org.eclipse.ui.part.EditorPart;
import org.eclipse.ui.part.FileEditorInput;
import org.jspecify.annotations.Nullable;
import org.sluice.design.rule.LibraryEdits;
import org.sluice.design.rule.Rule;
import org.sluice.design.rule.RuleLibrary;
import org.sluice.ui.Tasks;
import org.sluice.ui.files.Editors;
import org.sluice.ui.files.WorkspaceFiles;
import org.sluice.ui.wizards.page.Latest;
import org.sluice.ui.wizards.page.Places;
import org.sluice.ui.wizards.page.Waiting;

/** The editor of a rule library. It follows its file as that changes, moves or goes. */
public final class LibraryEditor extends EditorPart {
  private static final String TITLE = "Save the Rule Library";

  private final IResourceChangeListener workspace = this::follow;
  private final Step undo = new Step("&Undo", LibraryEdits::undoable, LibraryEdits::undo);
  private final Step redo = new Step("&Redo", LibraryEdits::redoable, LibraryEdits::redo);
  private @Nullable LibraryPane pane;
  private @Nullable Latest<RuleLibrary> reading;
  private @Nullable LibraryEdits edits;

  /** The editor that has changes to this file which it has not saved. */
  static Optional<LibraryEditor> withUnsaved(Path file) {
    return Stream.of(Editors.page().getDirtyEditors())
        .filter(LibraryEditor.class::isInstance)
        .map(LibraryEditor.class::cast)
        .filter(editor -> editor.path().equals(file))
        .findFirst();
  }

  @Override
  public void init(IEditorSite site, IEditorInput input) throws PartInitException {
    if (!(input instanceof IFileEditorInput)) {
      throw new PartInitException("Copy the rule library into a project to open it.");
    }
    setSite(site);
    setInput(input);
    setPartName(input.getName());
  }

  @Override
  public void createPartControl(Composite parent) {
    pane = new LibraryPane(parent, this::path, this::revert);
    reading = new Latest<>("Read the rule library", pane, this::take, this::refuse);
    addPropertyListener((_, _) -> List.of(undo, redo).forEach(Step::update));
    ResourcesPlugin.getWorkspace()
        .addResourceChangeListener(workspace, IResourceChangeEvent.POST_CHANGE);
    read();
  }

  /** The workspace may not have noticed what another program did. */
  @Override
  public void setFocus() {
    // All libraries' editors share these bars.
    IActionBars bars = getEditorSite().getActionBars();
    bars.setGlobalActionHandler(ActionFactory.UNDO.getId(), undo);
    bars.setGlobalActionHandler(ActionFactory.REDO.getId(), redo);
    bars.updateActionBars();
    pane().setFocus();
    read();
  }

  @Override
  public void dispose() {
    ResourcesPlugin.getWorkspace().removeResourceChangeListener(workspace);
    super.dispose();
  }

  RuleLibrary library() {
    return new RuleLibrary(path(), requireNonNull(edits).rules());
  }

  void add(Rule rule) {
    pane().add(rule);
  }

  private void follow(IResourceChangeEvent event) {
    IResourceDelta change = event.getDelta().findMember(file().getFullPath());
    if (change == null) {
      return;
    }
    IPath moved = change.getMovedToPath();
    boolean removed = change.getKind() == IResourceDelta.REMOVED;
    Tasks.update(
        pane(),
        () -> {
          if (removed && moved != null) {
            setInputWithNotify(new FileEditorInput(WorkspaceFiles.root().getFile(moved)));
            setPartName(getEditorInput().getName());
          } else if (removed && !isDirty() && !file().exists()) {
            getSite().getPage().closeEditor(this, false);
          } else {
            read();
          }
        });
  }

  private void read() {
    Path file = path();
    requireNonNull(reading).askAtOnce(() -> Libraries.read(file));
  }

  private void revert() {
    forget("");
    read();
  }

  private void forget(String reason) {
    edits = null;
    pane().refuse(reason);
    firePropertyChange(PROP_DIRTY);
  }

  private void take(RuleLibrary read) {
    if (edits != null && read.rules().equals(edits.savedRules())) {
      pane().show(edits);
    } else if (isDirty()) {
      pane()
          .showConflict("The file has changed since it was opened. Saving replaces those changes.");
    } else {
      edits = new LibraryEdits(read, this::changed);
      pane().show(edits);
      firePropertyChange(PROP_DIRTY);
    }
  }

  private void refuse(String reason) {
    if (isDirty()) {
      pane().showConflict(reason + ". Your changes cannot be saved over it.");
    } else {
      forget(reason);
    }
  }

  private void changed() {
    pane().refresh();
    firePropertyChange(PROP_DIRTY);
  }

  @Override
  public boolean isDirty() {
    return edits != null && edits.isDirty();
  }

  @Override
  public void doSave(IProgressMonitor monitor) {
    LibraryEdits open = requireNonNull(edits);
    LibraryEdits.Snapshot snapshot = open.snapshot(path());
    RuleLibrary library = snapshot.library();
    IFile file = file();
    boolean saved =
        Waiting.call(TITLE, _ -> Libraries.read(library.file()))
            .filter(stored -> stored.rules().equals(open.savedRules()) || mayReplace())
            .flatMap(_ -> Waiting.call(TITLE, progress -> write(library, file, progress)))
            .isPresent();
    monitor.setCanceled(!saved);
    if (saved) {
      requireNonNull(reading).cancel();
      List<LibraryEdits.Revision> revisions = open.markSaved(snapshot);
      pane().show(open);
      firePropertyChange(PROP_DIRTY);
      RuleUses.offerToUpdate(file, revisions);
    }
  }

  private static RuleLibrary write(RuleLibrary library, IFile file, IProgressMonitor monitor)
      throws CoreException {
    Libraries.write(library);
    file.refreshLocal(IResource.DEPTH_ZERO, monitor);
    return library;
  }

  private boolean mayReplace() {
    String question =
        getPartName() + " has changed since it was opened. Replace those changes with yours?";
    return MessageDialog.open(
            MessageDialog.QUESTION,
            getSite().getShell(),
            TITLE,
            question,
            SWT.NONE,
            "&Replace",
            IDialogConstants.CANCEL_LABEL)
        == Window.OK;
  }

  @Override
  public boolean isSaveAsAllowed() {
    return false;
  }

  @Override
  public void doSaveAs() {}

  private IFile file() {
    return ((IFileEditorInput) getEditorInput()).getFile();
  }

  private Path path() {
    return Places.pathOf(file());
  }

  private LibraryPane pane() {
    return requireNonNull(pane);
  }

  /** Undo or Redo. */
  private final class Step extends Action {
    private final String verb;
    private final Function<LibraryEdits, Optional<String>> next;
    private final Consumer<LibraryEdits> action;

    Step(
        String verb, Function<LibraryEdits, Optional<String>> next, Consumer<LibraryEdits> action) {
      this.verb = verb;
      this.next = next;
      this.action = action;
      update();
    }

    void update() {
      Optional<String> label = Optional.ofNullable(edits).flatMap(next);
      setEnabled(label.isPresent());
      // A menu takes what follows an at sign for a shortcut, unless a tab follows.
      setText(
          verb
              + label.map(text -> " " + LegacyActionTools.escapeMnemonics(text) + "\t").orElse(""));
    }

    @Override
    public void run() {
      action.accept(requireNonNull(edits));
    }
  }
}
