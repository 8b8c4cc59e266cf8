package org.sluice.ui.editor;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.ltk.core.refactoring.Change;
import org.eclipse.ltk.core.refactoring.CompositeChange;
import org.eclipse.ltk.core.refactoring.Refactoring;
import org.eclipse.ltk.core.refactoring.RefactoringStatus;
import org.eclipse.ltk.core.refactoring.TextFileChange;
import org.sluice.engine.plan.Span;
import org.sluice.lang.diagnostic.TextEdit;
import org.sluice.lang.editor.RenameException;
import org.sluice.ui.files.WorkspaceFiles;
import org.sluice.ui.scripts.ScriptText;
import org.sluice.ui.scripts.WorkspaceScripts;

/** Renames a name in every script that uses it, as one change that can be previewed and undone. */
final class RenameRefactoring extends Refactoring {
  private final ScriptText script;
  private final Span name;
  private String newName = "";
  private List<TextEdit> edits = List.of();

  RenameRefactoring(ScriptText script, Span name) {
    this.script = script;
    this.name = name;
  }

  String oldName() {
    return script.text().substring(name.offset(), name.offset() + name.length());
  }

  void setNewName(String newName) {
    this.newName = newName;
  }

  @Override
  public String getName() {
    return "Rename " + oldName();
  }

  @Override
  public RefactoringStatus checkInitialConditions(IProgressMonitor monitor) {
    return new RefactoringStatus();
  }

  @Override
  public RefactoringStatus checkFinalConditions(IProgressMonitor monitor) {
    try {
      edits = editsFor(newName);
      return new RefactoringStatus();
    } catch (RenameException e) {
      return RefactoringStatus.createFatalErrorStatus(e.getMessage());
    }
  }

  /** Says why this name cannot be used. Compiles, so call it in the background. */
  Optional<String> objectionTo(String candidate) {
    try {
      editsFor(candidate);
      return Optional.empty();
    } catch (RenameException e) {
      return Optional.ofNullable(e.getMessage());
    }
  }

  private List<TextEdit> editsFor(String candidate) throws RenameException {
    return WorkspaceScripts.services()
        .rename(script.file(), script.text(), name.offset(), candidate);
  }

  @Override
  public Change createChange(IProgressMonitor monitor) throws CoreException {
    Map<String, List<TextEdit>> byFile =
        edits.stream().collect(groupingBy(edit -> edit.at().file(), TreeMap::new, toList()));
    var all = new CompositeChange(getName());
    for (var ofFile : byFile.entrySet()) {
      IFile file = WorkspaceFiles.findOrLink(Path.of(ofFile.getKey()));
      var change = new TextFileChange(file.getName(), file);
      change.setEdit(Edits.of(ofFile.getValue()));
      all.add(change);
    }
    return all;
  }
}
