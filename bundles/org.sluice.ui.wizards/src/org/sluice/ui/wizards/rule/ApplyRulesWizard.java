package org.sluice.ui.wizards.rule;

import java.nio.file.Path;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.Adapters;
import org.eclipse.jface.wizard.Wizard;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Shell;
import org.sluice.design.rule.RuleLibrary;
import org.sluice.design.rule.ScriptChanges;
import org.sluice.ui.CommandHandler;
import org.sluice.ui.Tasks;
import org.sluice.ui.Wizards;
import org.sluice.ui.files.WorkspaceFiles;
import org.sluice.ui.wizards.page.FormPage;

/** Apply Rules: gives the fields of chosen scripts the rules that match them. */
public final class ApplyRulesWizard extends Wizard {
  private static final String TITLE = "Apply Rules";
  private static final Point SIZE = new Point(980, 660);

  private final FormPage<ScriptsForm> scripts;
  private final FormPage<ChangesForm> changes;

  /** Sluice &gt; Apply Rules. */
  public static final class OpenHandler extends CommandHandler {
    @Override
    protected void run(ExecutionEvent event) {
      List<IResource> selected =
          Wizards.selection().stream()
              .flatMap(each -> Adapters.of(each, IResource.class).stream())
              .toList();
      Wizards.open(Tasks.shell(), new ApplyRulesWizard(selected));
    }
  }

  private ApplyRulesWizard(List<IResource> selected) {
    setWindowTitle(TITLE);
    scripts =
        new FormPage<>(
            "Scripts",
            "Each field of a target gets the library's first rule that matches it, unless it has one.",
            parent -> new ScriptsForm(parent, selected));
    changes =
        new FormPage<>(
            "Changes",
            "Finish makes the ticked changes. Select one to see what it does.",
            parent -> new ChangesForm(parent, this::search));
    addPage(scripts);
    addPage(changes);
  }

  static void open(Shell parent, Path library) {
    Wizards.open(
        parent, new ApplyRulesWizard(List.copyOf(WorkspaceFiles.find(library).stream().toList())));
  }

  private Function<BooleanSupplier, List<ScriptChanges>> search() {
    RuleLibrary library = scripts.form().library();
    List<Path> chosen = scripts.form().scripts();
    return cancelled -> JobFiles.survey(chosen, survey -> survey.matching(library), cancelled);
  }

  @Override
  public Point getMinimumWizardSize() {
    return SIZE;
  }

  /** Changes are made only while they are in view. */
  @Override
  public boolean canFinish() {
    return changes.equals(getContainer().getCurrentPage()) && super.canFinish();
  }

  @Override
  public boolean performFinish() {
    return JobFiles.rewrite(TITLE, changes.form().rewrites());
  }
}
