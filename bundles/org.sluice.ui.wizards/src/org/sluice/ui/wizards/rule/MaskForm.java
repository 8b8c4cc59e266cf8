package org.sluice.ui.wizards.rule;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StackLayout;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Text;
import org.sluice.design.rule.FunctionCall;
import org.sluice.design.rule.Masks;
import org.sluice.design.rule.Masks.AllBut;
import org.sluice.design.rule.Masks.Predefined;
import org.sluice.design.rule.Masks.Span;
import org.sluice.ui.Forms;
import org.sluice.ui.TextTable;

/** The settings of a masking rule: four ways to say what the mask covers. */
final class MaskForm extends RecipeForm {
  private static final List<Predefined> PRESETS = List.of(Predefined.values());

  private final Map<Button, Composite> ways = new LinkedHashMap<>();
  private final StackLayout shown = new StackLayout();
  private final List<Span> spans = new ArrayList<>();
  private final Button whole;
  private final Button predefined;
  private final Button oneEnd;
  private final Button defined;
  private final Text character;
  private final Combo preset;
  private final Combo end;
  private final Text count;
  private final Button punctuation;
  private final Text start;
  private final Text length;
  private final TextTable<Span> table;

  MaskForm(Composite parent, FunctionCall call, Runnable listener) {
    super(parent, listener);
    var choices = new Composite(this, SWT.NONE);
    GridLayoutFactory.fillDefaults().numColumns(4 * COLUMNS).spacing(12, 0).applyTo(choices);
    GridDataFactory.fillDefaults().span(COLUMNS, 1).applyTo(choices);
    whole = option(choices, "&Whole field", SWT.RADIO);
    predefined = option(choices, "&Predefined", SWT.RADIO);
    oneEnd = option(choices, "&Keep one end", SWT.RADIO);
    defined = option(choices, "&Define mask", SWT.RADIO);
    character = text(this, "Mask &character:", "*", COLUMNS - 1);
    var panels = new Composite(this, SWT.NONE);
    panels.setLayout(shown);
    GridDataFactory.fillDefaults().span(COLUMNS, 1).grab(true, true).applyTo(panels);

    Forms.paragraph(
        panel(panels, whole), "Every character is masked. The value's length still shows.");

    List<String> labels = PRESETS.stream().map(Predefined::label).toList();
    preset = combo(panel(panels, predefined), "S&how:", SWT.READ_ONLY, labels);
    preset.select(0);

    Composite ends = panel(panels, oneEnd);
    end =
        combo(
            ends, "K&eep:", SWT.READ_ONLY, List.of("The first characters", "The last characters"));
    end.select(1);
    count = text(ends, "&How many:", "4", COLUMNS - 1);
    punctuation =
        option(ends, "Keep p&unctuation and blanks too, without counting them", SWT.CHECK);
    Forms.paragraph(ends, "A value that has no more characters than these is masked whole.");

    Composite places = panel(panels, defined);
    start = text(places, "&Start position:", "", COLUMNS - 1);

    length = text(places, "&Length:", "", 1);
    Forms.button(places, "&Add to Table", this::addSpan);
    table = spanTable(places);
    Forms.paragraph(places, "Position 1 is the first character, and -1 the last.");
    alignLabels();
    show(Masks.of(call));
  }

  private Composite panel(Composite panels, Button way) {
    Composite panel = new Composite(panels, SWT.NONE);
    rows().applyTo(panel);
    ways.put(way, panel);
    way.addListener(SWT.Selection, _ -> showChosenPanel());
    return panel;
  }

  private TextTable<Span> spanTable(Composite panel) {
    var made = new TextTable<Span>(panel);
    GridDataFactory.fillDefaults().span(2, 1).grab(true, true).applyTo(made);
    made.addColumn("Character", Span::character);
    made.addColumn("Start", Span::start);
    made.addColumn("Length", Span::length);
    Button remove = Forms.button(panel, "&Remove", this::removeSpan);
    GridDataFactory.fillDefaults().align(SWT.FILL, SWT.TOP).applyTo(remove);
    return made;
  }

  private void show(Masks.Mask mask) {
    Button way =
        switch (mask) {
          case Masks.Whole(String filler) -> {
            character.setText(filler);
            yield whole;
          }
          case AllBut kept -> {
            character.setText(kept.character());
            end.select(kept.last() ? 1 : 0);
            count.setText(kept.count());
            punctuation.setSelection(kept.punctuation());
            Optional<Predefined> known = Predefined.of(kept);
            known.ifPresent(each -> preset.select(PRESETS.indexOf(each)));
            yield known.isPresent() ? predefined : oneEnd;
          }
          case Masks.Spans(List<Span> given) -> {
            spans.addAll(given);
            table.show(spans);
            yield defined;
          }
        };
    way.setSelection(true);
    showChosenPanel();
  }

  private void showChosenPanel() {
    ways.forEach(
        (way, panel) -> {
          if (way.getSelection()) {
            shown.topControl = panel;
            panel.getParent().layout();
          }
        });
  }

  private Optional<Span> typedSpan() {
    return start.getText().isBlank() && length.getText().isBlank()
        ? Optional.empty()
        : Optional.of(
            new Span(character.getText(), start.getText().strip(), length.getText().strip()));
  }

  private void addSpan() {
    typedSpan().ifPresent(spans::add);
    table.show(spans);
    start.setText("");
    length.setText("");
    start.setFocus();
  }

  private void removeSpan() {
    table.selected().ifPresent(spans::remove);
    table.show(spans);
    changed();
  }

  /** A span counts as soon as it is typed, so that Finish never drops one. */
  @Override
  public FunctionCall value() {
    String filler = character.getText();
    if (predefined.getSelection()) {
      return PRESETS.get(preset.getSelectionIndex()).with(filler).call();
    }
    if (oneEnd.getSelection()) {
      boolean last = end.getSelectionIndex() == 1;
      return new AllBut(filler, last, count.getText().strip(), punctuation.getSelection()).call();
    }
    return defined.getSelection()
        ? new Masks.Spans(Stream.concat(spans.stream(), typedSpan().stream()).toList()).call()
        : new Masks.Whole(filler).call();
  }

  @Override
  Optional<String> unfinished() {
    return defined.getSelection() && spans.isEmpty() && typedSpan().isEmpty()
        ? Optional.of("Enter the start position and the length of what is to be masked.")
        : Optional.empty();
  }
}
