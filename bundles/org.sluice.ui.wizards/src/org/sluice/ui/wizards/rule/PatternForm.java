package org.sluice.ui.wizards.rule;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Spinner;
import org.eclipse.swt.widgets.Text;
import org.sluice.design.rule.FunctionCall;
import org.sluice.design.rule.PatternSections;
import org.sluice.design.rule.PatternSections.Section;
import org.sluice.design.rule.PatternSections.Treatment;
import org.sluice.design.rule.RuleSubject;
import org.sluice.design.rule.RuleTrial;
import org.sluice.ui.Forms;

/** The settings of a pattern variance: sections on a slider, and what happens in each. */
final class PatternForm extends RecipeForm {
  private static final List<Treatment> TREATMENTS = List.of(Treatment.values());
  private static final int LAST_PLACE = 9999;

  private final Text sample;
  private final SectionSlider slider;
  private final Combo section;
  private final Button add;
  private final Button remove;
  private final Spinner last;
  private final Combo treatment;
  private final Text choices;
  private final Label help;
  private PatternSections pattern;
  private int selected;
  private boolean showing;

  PatternForm(Composite parent, RuleSubject subject, FunctionCall call, Runnable listener) {
    super(parent, listener);
    pattern = PatternSections.of(call);
    sample = text(this, "Sample &value:", new RuleTrial(call, subject).firstValue(), COLUMNS - 1);
    slider = new SectionSlider(this, pattern, this::show);
    GridDataFactory.fillDefaults().span(COLUMNS, 1).applyTo(slider);
    section = combo(this, "&Section:", SWT.READ_ONLY, List.of());
    ((GridData) section.getLayoutData()).horizontalSpan = 1;
    add =
        Forms.button(
            this, "&Add Section", () -> show(pattern.split(selected, length()), selected + 1));
    new Label(this, SWT.NONE).setText("&Ends at place:");
    last = new Spinner(this, SWT.BORDER);
    last.setValues(1, 1, LAST_PLACE, 0, 1, 5);
    remove =
        Forms.button(
            this,
            "&Remove Section",
            () -> show(pattern.without(selected), Math.max(0, selected - 1)));
    List<String> labels = TREATMENTS.stream().map(Treatment::label).toList();
    treatment = combo(this, "Var&iance:", SWT.READ_ONLY, labels);
    choices = text(this, "&Choices:", "", COLUMNS - 1);
    help = Forms.paragraph(this, "");
    show(pattern, 0);

    sample.addListener(SWT.Modify, _ -> show(pattern, selected));
    section.addListener(SWT.Selection, _ -> show(pattern, section.getSelectionIndex()));
    last.addListener(SWT.Modify, _ -> moveEnd());
    last.addListener(SWT.FocusOut, _ -> show(pattern, selected));
    treatment.addListener(SWT.Selection, _ -> treat());
    choices.addListener(SWT.Modify, _ -> treat());
  }

  @Override
  public FunctionCall value() {
    return pattern.call();
  }

  @Override
  Optional<String> unfinished() {
    return pattern.unfinished().stream()
        .mapToObj(index -> "Enter the choices for the places " + pattern.places(index) + ".")
        .findFirst();
  }

  private void moveEnd() {
    if (!showing && !pattern.isLast(selected)) {
      follow(pattern.withLast(selected, last.getSelection()));
    }
  }

  private void treat() {
    if (!showing) {
      follow(
          pattern.with(selected, TREATMENTS.get(treatment.getSelectionIndex()), choices.getText()));
    }
  }

  /** Shows a section in the controls that edit it. */
  private void show(PatternSections sections, int index) {
    Section shown = sections.sections().get(index);
    selected = index;
    showing = true;
    last.setSelection(sections.last(index, length()));
    treatment.select(TREATMENTS.indexOf(shown.treatment()));
    choices.setText(shown.choices());
    showing = false;
    follow(sections);
  }

  /** Takes a change, and leaves alone the controls that the user may be typing into. */
  private void follow(PatternSections sections) {
    pattern = sections;
    Treatment chosen = pattern.sections().get(selected).treatment();
    slider.show(pattern, selected, sample.getText());
    section.setItems(
        IntStream.range(0, pattern.sections().size())
            .mapToObj(this::describe)
            .toArray(String[]::new));
    section.select(selected);
    add.setEnabled(pattern.canSplit(selected));
    remove.setEnabled(pattern.sections().size() > 1);
    last.setEnabled(!pattern.isLast(selected));
    choices.setEnabled(chosen.takesChoices());
    help.setText(chosen.help());
    layout();
    changed();
  }

  private String describe(int index) {
    return (index + 1) + ": places " + pattern.places(index) + (pattern.isLast(index) ? "end" : "");
  }

  private int length() {
    return sample.getText().codePointCount(0, sample.getText().length());
  }
}
