package org.sluice.ui.wizards.rule;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IResource;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridLayout;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.sluice.design.rule.RuleLibrary;
import org.sluice.ui.files.WorkspaceFiles;
import org.sluice.ui.wizards.page.Latest;
import org.sluice.ui.wizards.page.Places;
import org.sluice.ui.wizards.page.Verdict;

/** A row that chooses one of the workspace's libraries, and reads it in the background. */
final class LibraryChoice implements RuleHome {
  private final Combo combo;
  private final List<Path> files = new ArrayList<>();
  private final Latest<RuleLibrary> reading;
  private final Runnable listener;
  private RuleLibrary library;
  private Verdict verdict = Verdict.FINE;

  /**
   * Proposes the library nearest to a folder, which may be one that its project does not have yet.
   *
   * @param form its grid has a column for the label, and at least one more
   * @param listener hears whenever {@link #library} changes
   */
  LibraryChoice(Composite form, Path near, Runnable listener) {
    this.listener = listener;
    new Label(form, SWT.NONE).setText("&Library:");
    combo = new Combo(form, SWT.READ_ONLY);
    int columns = ((GridLayout) form.getLayout()).numColumns - 1;
    GridDataFactory.fillDefaults()
        .span(columns, 1)
        .grab(true, false)
        .hint(0, SWT.DEFAULT)
        .applyTo(combo);
    for (IFile file : candidates(near)) {
      files.add(Places.pathOf(file));
      combo.add(file.getFullPath().makeRelative() + (file.exists() ? "" : " (new)"));
    }
    combo.select(0);
    library = new RuleLibrary(files.getFirst(), List.of());
    reading =
        new Latest<>(
            "Read the rule library",
            combo,
            read -> take(read, Verdict.FINE),
            reason -> take(library, Verdict.wrong(reason)));
    combo.addListener(
        SWT.Selection,
        _ -> {
          read();
          listener.run();
        });
    read();
  }

  /** Each project has one, if only a new one. That of the folder's own project comes first. */
  private static List<IFile> candidates(Path near) {
    IProject project =
        Places.folderAt(near)
            .orElseGet(() -> Places.proposed(StructuredSelection.EMPTY))
            .getProject();
    List<IFile> all =
        new ArrayList<>(WorkspaceFiles.named(name -> name.endsWith("." + RuleLibrary.EXTENSION)));
    Set<IProject> served = all.stream().map(IResource::getProject).collect(Collectors.toSet());
    Stream.concat(
            Stream.of(project),
            Stream.of(WorkspaceFiles.root().getProjects()).filter(LibraryChoice::takesFiles))
        .distinct()
        .filter(each -> !served.contains(each))
        .forEach(each -> all.add(each.getFile(RuleLibrary.USUAL_NAME)));
    all.sort(
        Comparator.comparing((IFile file) -> !file.getProject().equals(project))
            .thenComparing(file -> !near.startsWith(Places.pathOf(file.getParent())))
            .thenComparingInt(file -> -file.getFullPath().segmentCount()));
    return all;
  }

  private static boolean takesFiles(IProject project) {
    return project.isOpen() && !WorkspaceFiles.isAmongOtherFiles(project.getFullPath());
  }

  void choose(Path file) {
    combo.select(Math.max(0, files.indexOf(file)));
    read();
  }

  /** It has no rules unless the verdict is complete. */
  RuleLibrary library() {
    return library;
  }

  @Override
  public Verdict verdict() {
    return verdict;
  }

  @Override
  public Path folder() {
    return library.folder();
  }

  @Override
  public List<String> takenNames() {
    return library.names();
  }

  /** What an editor has not saved yet counts. */
  private void read() {
    Path file = files.get(combo.getSelectionIndex());
    library = new RuleLibrary(file, List.of());
    verdict = Verdict.missing("Reading the library...");
    Optional<RuleLibrary> unsaved = LibraryEditor.withUnsaved(file).map(LibraryEditor::library);
    reading.askAtOnce(() -> unsaved.orElseGet(() -> Libraries.read(file)));
  }

  private void take(RuleLibrary read, Verdict onIt) {
    library = read;
    verdict = onIt;
    listener.run();
  }
}
