package org.sluice.ui.wizards.rule;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Set;
import org.eclipse.jface.wizard.IWizardPage;
import org.jspecify.annotations.Nullable;
import org.sluice.design.guide.Generator;
import org.sluice.design.rule.FunctionCall;
import org.sluice.design.rule.Recipe;
import org.sluice.design.rule.Rule;
import org.sluice.design.rule.RuleKind;
import org.sluice.design.rule.RuleSubject;
import org.sluice.design.rule.RuleTrial;
import org.sluice.design.rule.SampleField;
import org.sluice.engine.plan.DataType;
import org.sluice.ui.wizards.page.FileWizard;
import org.sluice.ui.wizards.page.FormPage;

/** The pages that make or change a rule. */
abstract class RuleWizard extends FileWizard {
  private final @Nullable Rule edited;
  private @Nullable Pages pages;

  private record Pages(
      FormPage<KindForm> kind, FormPage<SettingsForm> settings, FormPage<MatchersForm> matchers) {}

  RuleWizard(String title, @Nullable Rule edited) {
    super(title);
    this.edited = edited;
  }

  /** Adds to the first page whatever says where the rule goes. */
  abstract RuleHome home(KindForm form);

  /** The fields that the rule is made for; null if it is only to be stored. */
  abstract @Nullable RuleSubject fields();

  @Override
  public final void addPages() {
    RuleSubject fields = fields();
    Set<DataType> types = fields == null ? Set.of() : fields.types();
    List<RuleKind> kinds = RuleKind.fitting(types);
    Rule start =
        edited == null ? new Rule("", kinds.getFirst().start(types).orElseThrow()) : edited;
    String hint =
        types.isEmpty() ? "" : " These kinds fit " + describe(requireNonNull(fields)) + ".";
    pages =
        new Pages(
            addPage(
                "Kind of Rule",
                "Choose what the rule does, and name it." + hint,
                parent -> new KindForm(parent, kinds, start, this::home)),
            addPage("Settings", "", parent -> new SettingsForm(parent, this::start)),
            addPage(
                "Matchers",
                "Optionally, say which fields Apply Rules is to give this rule to.",
                parent -> new MatchersForm(parent, start.matchers(), this::subject)));
  }

  private static String describe(RuleSubject fields) {
    List<SampleField> chosen = fields.chosen();
    return chosen.size() == 1
        ? "the type of " + chosen.getFirst().name()
        : "the types of all " + chosen.size() + " fields";
  }

  @Override
  public final @Nullable IWizardPage getNextPage(IWizardPage page) {
    RuleKind kind = pages().kind().form().kind();
    pages().settings().setTitle(kind.label());
    pages().settings().setDescription(kind.summary());
    return super.getNextPage(page);
  }

  /** Nobody finishes a new rule without having seen what it does. */
  @Override
  public final boolean canFinish() {
    SettingsForm settings = pages().settings().form();
    return super.canFinish() && (settings.recipe().isEmpty() ? keepsKind() : settings.isUpToDate());
  }

  /** The rule as it is entered, with paths that start at the subject's folder. */
  final Rule rule() {
    Recipe recipe = pages().settings().form().recipe().orElseGet(() -> start().recipe());
    return pages().kind().form().rule(recipe, pages().matchers().form().matchers());
  }

  final RuleSubject subject() {
    RuleSubject fields = fields();
    return fields == null ? RuleSubject.in(pages().kind().form().home().folder()) : fields;
  }

  private boolean keepsKind() {
    return edited != null && edited.recipe().kind() == pages().kind().form().kind();
  }

  private RuleTrial start() {
    RuleSubject subject = subject();
    if (keepsKind()) {
      return new RuleTrial(requireNonNull(edited).recipe(), subject);
    }
    Recipe usual = pages().kind().form().kind().start(subject.types()).orElseThrow();
    return new RuleTrial(
        usual instanceof FunctionCall call ? Generator.suit(call, subject) : usual, subject);
  }

  private Pages pages() {
    return requireNonNull(pages);
  }
}
