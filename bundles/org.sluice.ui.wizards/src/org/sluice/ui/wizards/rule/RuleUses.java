package org.sluice.ui.wizards.rule;

import java.nio.file.Path;
import java.util.List;
import org.eclipse.core.resources.IFile;
import org.sluice.design.rule.LibraryEdits;
import org.sluice.design.rule.ScriptChanges;
import org.sluice.ui.Tasks;
import org.sluice.ui.wizards.page.FormDialog;
import org.sluice.ui.wizards.page.Places;

/** Brings scripts up to date with rules that have been edited. */
final class RuleUses {
  private static final String TITLE = "Update Uses";

  private RuleUses() {}

  /** Looks through the jobs of the library's project, and asks only if it finds a use. */
  static void offerToUpdate(IFile library, List<LibraryEdits.Revision> revisions) {
    if (revisions.isEmpty()) {
      return;
    }
    Path folder = Places.pathOf(library.getParent());
    List<Path> jobs =
        JobFiles.all().stream()
            .filter(job -> job.getProject().equals(library.getProject()))
            .map(Places::pathOf)
            .toList();
    Tasks.run(
        "Find the uses of the edited rules",
        monitor ->
            JobFiles.survey(
                jobs, survey -> survey.updating(folder, revisions), monitor::isCanceled),
        RuleUses::offer);
  }

  private static void offer(List<ScriptChanges> found) {
    if (found.stream().allMatch(script -> script.changes().isEmpty() && script.notes().isEmpty())) {
      return;
    }
    FormDialog.ask(
            Tasks.shell(),
            TITLE,
            "These fields hold what an edited rule wrote before. OK gives the ticked ones the new rule.",
            parent -> new ChangesForm(parent, () -> _ -> found),
            ChangesForm::rewrites)
        .ifPresent(rewrites -> JobFiles.rewrite(TITLE, rewrites));
  }
}
