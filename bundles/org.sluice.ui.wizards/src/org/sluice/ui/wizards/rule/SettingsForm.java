package org.sluice.ui.wizards.rule;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StackLayout;
import org.eclipse.swt.layout.GridLayout;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Text;
import org.jspecify.annotations.Nullable;
import org.sluice.design.rule.FunctionCall;
import org.sluice.design.rule.Recipe;
import org.sluice.design.rule.RuleKind;
import org.sluice.design.rule.RuleSubject;
import org.sluice.design.rule.RuleTrial;
import org.sluice.design.rule.SampleField;
import org.sluice.design.rule.SetFile;
import org.sluice.design.rule.TableLookup;
import org.sluice.design.rule.ValueRange;
import org.sluice.ui.Forms;
import org.sluice.ui.Tasks;
import org.sluice.ui.wizards.page.Form;
import org.sluice.ui.wizards.page.Verdict;

/** The page of whichever kind of rule is chosen, beside its example. */
final class SettingsForm extends Form {
  private final Supplier<RuleTrial> starts;
  private final Map<RuleTrial, RecipeForm> forms = new HashMap<>();
  private final StackLayout shown = new StackLayout();
  private final Composite stack;
  private final ExamplePane example;
  private final Text spelling;
  private @Nullable RuleTrial start;
  private @Nullable RuleTrial trial;
  private Verdict verdict = Verdict.FINE;
  private boolean following;

  /** The supplier gives what the chosen kind starts as. Each kind keeps what was entered for it. */
  SettingsForm(Composite parent, Supplier<RuleTrial> starts) {
    super(parent, 2);
    this.starts = starts;
    ((GridLayout) getLayout()).horizontalSpacing = 16;
    stack = new Composite(this, SWT.NONE);
    stack.setLayout(shown);
    GridDataFactory.fillDefaults().grab(true, true).hint(0, 0).applyTo(stack);
    example = new ExamplePane(this);
    var footer = new Composite(this, SWT.NONE);
    GridLayoutFactory.fillDefaults().numColumns(2).applyTo(footer);
    GridDataFactory.fillDefaults().span(2, 1).applyTo(footer);
    spelling = Forms.field(footer, "In the script:", SWT.READ_ONLY, 1);
  }

  /** Whether the page has shown the kind that is chosen now. */
  boolean isUpToDate() {
    return starts.get().equals(start);
  }

  /** Empty until the page has been shown. */
  Optional<Recipe> recipe() {
    return Optional.ofNullable(trial).map(RuleTrial::recipe);
  }

  @Override
  public Verdict verdict() {
    return verdict;
  }

  @Override
  public void entered() {
    start = starts.get();
    shown.topControl = forms.computeIfAbsent(start, this::formFor);
    stack.layout();
    follow();
  }

  private RecipeForm formFor(RuleTrial begun) {
    RuleSubject subject = begun.subject();
    List<String> fields =
        Stream.concat(
                Stream.of(Recipe.OWN_FIELD), subject.inScope().stream().map(SampleField::name))
            .toList();
    Runnable listener = this::followSoon;
    return switch (begun.recipe()) {
      case FunctionCall call when call.kind() == RuleKind.MASKING ->
          new MaskForm(stack, call, listener);
      case FunctionCall call when call.kind() == RuleKind.PATTERN_VARIANCE ->
          new PatternForm(stack, subject, call, listener);
      case FunctionCall call -> new CallForm(stack, subject, call, listener);
      case ValueRange range -> new RangeForm(stack, range, listener);
      case SetFile set -> {
        var form = new SetFileForm(stack, subject.folder(), fields, listener);
        form.show(set);
        yield form;
      }
      case TableLookup lookup -> {
        var form = new TableLookupForm(stack, subject.folder(), fields, listener);
        form.show(lookup);
        yield form;
      }
    };
  }

  /** One action may change several controls, and only its end is worth a look. */
  private void followSoon() {
    if (!following) {
      following = true;
      Tasks.update(this, this::follow);
    }
  }

  private void follow() {
    following = false;
    var form = (RecipeForm) shown.topControl;
    RuleSubject subject = Objects.requireNonNull(start).subject();
    Recipe entered = form.value();
    Optional<String> missing = form.unfinished().or(entered::flaw);
    // Moving it in place makes a path relative.
    var current =
        new RuleTrial(
            missing.isEmpty() ? entered.moved(subject.folder(), subject.folder()) : entered,
            subject);
    trial = current;
    verdict = missing.map(Verdict::missing).orElseGet(() -> ExamplePane.verdictOn(current));
    if (verdict.complete()) {
      String field = subject.shown().map(SampleField::name).orElse(RuleTable.ANY_FIELD);
      spelling.setText(current.recipe().spell(field));
      example.show(current, form.consent());
    } else {
      spelling.setText("");
      example.showBefore(subject);
    }
    recheck();
  }
}
