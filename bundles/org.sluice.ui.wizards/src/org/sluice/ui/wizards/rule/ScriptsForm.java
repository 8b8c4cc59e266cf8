package org.sluice.ui.wizards.rule;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IResource;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.swt.widgets.Composite;
import org.sluice.design.rule.RuleLibrary;
import org.sluice.ui.wizards.page.Form;
import org.sluice.ui.wizards.page.Places;
import org.sluice.ui.wizards.page.Verdict;

/** The first page of Apply Rules: a library, and the scripts. */
final class ScriptsForm extends Form {

  private final LibraryChoice choice;
  private final Ticks<IFile> table;

  /** The jobs in the selected resources are ticked. A selected library stands for its folder. */
  ScriptsForm(Composite parent, List<IResource> selected) {
    super(parent, 2);
    choice =
        new LibraryChoice(
            this, Places.pathOf(Places.proposed(new StructuredSelection(selected))), this::recheck);
    selected.stream()
        .filter(ScriptsForm::isLibrary)
        .findFirst()
        .map(Places::pathOf)
        .ifPresent(choice::choose);
    table =
        new Ticks<>(
            this,
            file -> List.of(file.getFullPath().makeRelative().toString()),
            this::recheck,
            "Scripts");
    GridDataFactory.fillDefaults().span(2, 1).grab(true, true).applyTo(table);
    Predicate<IFile> chosen =
        job ->
            selected.stream()
                .map(each -> isLibrary(each) ? each.getParent() : each)
                .anyMatch(each -> each.getFullPath().isPrefixOf(job.getFullPath()));
    List<IFile> jobs =
        JobFiles.all().stream().sorted(Comparator.comparing(chosen.negate()::test)).toList();
    table.show(jobs, chosen);
  }

  private static boolean isLibrary(IResource resource) {
    return resource instanceof IFile && RuleLibrary.EXTENSION.equals(resource.getFileExtension());
  }

  RuleLibrary library() {
    return choice.library();
  }

  List<Path> scripts() {
    return table.ticked().stream().map(Places::pathOf).toList();
  }

  @Override
  public Verdict verdict() {
    return choice.verdict().and(this::verdictOnChoices);
  }

  private Verdict verdictOnChoices() {
    if (library().rules().stream().allMatch(rule -> rule.matchers().isEmpty())) {
      return Verdict.missing(
          "No rule of this library has a matcher. Add one on a rule's last page.");
    }
    return scripts().isEmpty()
        ? Verdict.missing("Tick the scripts to apply the rules to.")
        : Verdict.FINE;
  }
}
