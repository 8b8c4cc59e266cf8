package org.sluice.ui.application;

import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.eclipse.jface.action.Action;
import org.eclipse.jface.action.ActionContributionItem;
import org.eclipse.jface.action.IContributionItem;
import org.eclipse.jface.action.Separator;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.actions.CompoundContributionItem;
import org.eclipse.ui.wizards.IWizardCategory;
import org.eclipse.ui.wizards.IWizardDescriptor;
import org.sluice.ui.Wizards;

/** A menu's entries for the wizards that bundles declare in Sluice's categories. */
final class WizardItems extends CompoundContributionItem {
  private static final List<String> CATEGORIES =
      List.of("org.sluice.ui.jobs", "org.sluice.ui.parts", "org.sluice.ui.flows");

  private final UnaryOperator<String> wording;

  private WizardItems(UnaryOperator<String> wording) {
    this.wording = wording;
  }

  static WizardItems inFull() {
    return new WizardItems(name -> name);
  }

  /** For a menu that is itself called New. */
  static WizardItems underNew() {
    return new WizardItems(name -> name.replaceFirst("^New ", ""));
  }

  @Override
  protected IContributionItem[] getContributionItems() {
    return CATEGORIES.stream()
        .map(PlatformUI.getWorkbench().getNewWizardRegistry()::findCategory)
        .filter(Objects::nonNull)
        .flatMap(this::itemsOf)
        .toArray(IContributionItem[]::new);
  }

  private Stream<IContributionItem> itemsOf(IWizardCategory category) {
    return Stream.concat(
        Wizards.inOrder(category.getWizards()).stream().map(this::itemOf),
        Stream.of(new Separator()));
  }

  private IContributionItem itemOf(IWizardDescriptor wizard) {
    return new ActionContributionItem(
        new Action(wording.apply(wizard.getLabel()) + "...", wizard.getImageDescriptor()) {
          @Override
          public void run() {
            Wizards.open(wizard);
          }
        });
  }
}
