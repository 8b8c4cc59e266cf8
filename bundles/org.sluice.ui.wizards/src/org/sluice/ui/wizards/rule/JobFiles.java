package org.sluice.ui.wizards.rule;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.NullProgressMonitor;
import org.eclipse.ltk.core.refactoring.CompositeChange;
import org.eclipse.ltk.core.refactoring.PerformChangeOperation;
import org.eclipse.ltk.core.refactoring.RefactoringCore;
import org.eclipse.ltk.core.refactoring.TextFileChange;
import org.sluice.design.job.JobDraft;
import org.sluice.design.rule.ScriptChanges;
import org.sluice.design.rule.ScriptSurvey;
import org.sluice.engine.failure.JobFailure;
import org.sluice.lang.source.FileKind;
import org.sluice.lang.source.ScriptFiles;
import org.sluice.ui.connections.UserConnections;
import org.sluice.ui.editor.Edits;
import org.sluice.ui.files.WorkspaceFiles;
import org.sluice.ui.scripts.ScriptText;
import org.sluice.ui.scripts.WorkspaceScripts;
import org.sluice.ui.wizards.edit.EditorDrafts;
import org.sluice.ui.wizards.page.Waiting;

/** The workspace's jobs as the user sees them, unsaved text included. */
final class JobFiles {
  private JobFiles() {}

  /** A script before and after. */
  record Rewrite(JobDraft before, JobDraft after) {}

  static List<IFile> all() {
    return WorkspaceFiles.named(name -> FileKind.isJob(Path.of(name))).stream()
        .sorted(Comparator.comparing(file -> file.getFullPath().toString()))
        .toList();
  }

  /** Reads each script and perhaps its sources, so call it in the background. */
  static List<ScriptChanges> survey(
      List<Path> scripts, Function<ScriptSurvey, ScriptChanges> search, BooleanSupplier cancelled) {
    var files = new WorkspaceScripts();
    var found = new ArrayList<ScriptChanges>();
    for (Path script : scripts) {
      if (cancelled.getAsBoolean()) {
        throw JobFailure.cancelled();
      }
      try {
        JobDraft draft = EditorDrafts.load(new ScriptText(script, files.read(script)));
        found.add(
            search.apply(
                new ScriptSurvey(draft, UserConnections.surroundings(draft.folder()), cancelled)));
      } catch (IOException e) {
        found.add(unread(script, "Sluice " + ScriptFiles.explain(script, e) + "."));
      } catch (CoreException e) {
        found.add(unread(script, e.getStatus().getMessage()));
      }
    }
    return found;
  }

  private static ScriptChanges unread(Path script, String reason) {
    return new ScriptChanges(JobDraft.empty(script), List.of(), List.of(reason));
  }

  /** Changes the scripts as one step, which Undo takes back, and says whether it could. */
  static boolean rewrite(String title, List<Rewrite> rewrites) {
    return Waiting.call(
            title,
            monitor -> {
              var all = new CompositeChange(title);
              for (Rewrite rewrite : rewrites) {
                all.add(changeOf(rewrite));
              }
              all.initializeValidationData(new NullProgressMonitor());
              var operation = new PerformChangeOperation(all);
              operation.setUndoManager(RefactoringCore.getUndoManager(), title);
              ResourcesPlugin.getWorkspace().run(operation, monitor);
              if (!operation.changeExecuted()) {
                throw new JobFailure(
                    operation.getValidationStatus().getEntryWithHighestSeverity().getMessage());
              }
              return all;
            })
        .isPresent();
  }

  private static TextFileChange changeOf(Rewrite rewrite) throws CoreException, IOException {
    Path script = rewrite.before().file();
    IFile file = WorkspaceFiles.findOrLink(script);
    if (!new WorkspaceScripts().read(script).equals(rewrite.before().text())) {
      throw new JobFailure(
          file.getName() + " has changed meanwhile, so no script was changed. Try again.");
    }
    var change = new TextFileChange(file.getName(), file);
    change.setEdit(Edits.of(rewrite.after().editsSince(rewrite.before())));
    return change;
  }
}
