package org.sluice.ui.wizards.rule;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;
import org.sluice.design.guide.Generator;
import org.sluice.design.rule.FunctionCall;
import org.sluice.design.rule.RuleMethod;
import org.sluice.design.rule.RuleSubject;
import org.sluice.engine.function.Parameter;
import org.sluice.ui.Forms;

/** The settings of a function, with a row for each parameter that the catalog gives it. */
final class CallForm extends RecipeForm {
  private static final int LIST_HEIGHT = 140;

  private final List<RuleMethod> methods;
  private final List<Supplier<String>> entries = new ArrayList<>();
  private final RuleSubject subject;
  private RuleMethod method;
  private Supplier<String> key = () -> "";

  CallForm(Composite parent, RuleSubject subject, FunctionCall start, Runnable listener) {
    super(parent, listener);
    this.subject = subject;
    method = start.method();
    methods = method.kind().methods(subject.types());
    if (methods.size() > 1) {
      Combo choice =
          combo(this, "&Method:", SWT.READ_ONLY, methods.stream().map(RuleMethod::label).toList());
      choice.select(methods.indexOf(method));
      choice.addListener(SWT.Selection, _ -> choose(methods.get(choice.getSelectionIndex())));
    }
    addRows(start);
  }

  @Override
  public FunctionCall value() {
    return method.call(entries.stream().map(Supplier::get).toList(), key.get());
  }

  @Override
  Optional<String> unfinished() {
    return KeyRows.unfinished(key.get());
  }

  private void choose(RuleMethod chosen) {
    FunctionCall start =
        Generator.suit(chosen.start(), subject).withKey(chosen.takesKey() ? key.get() : "");
    Stream.of(getChildren()).skip(2).forEach(Control::dispose);
    entries.clear();
    method = chosen;
    addRows(start);
    layout(true, true);
    changed();
  }

  private void addRows(FunctionCall call) {
    Forms.paragraph(this, method.help());
    List<String> values = method.entries(call);
    boolean optional = false;
    for (int i = 0; i < values.size(); i++) {
      Parameter parameter = method.parameters().get(i);
      optional |= parameter.optional();
      if (method.endsWithList() && i == values.size() - 1) {
        entries.add(list(parameter, values.get(i)));
      } else if (!parameter.choices().isEmpty()) {
        entries.add(choice(parameter, method.choices(i), values.get(i)));
      } else {
        entries.add(free(parameter, values.get(i), optional));
      }
    }
    key = method.takesKey() ? new KeyRows(this, subject.folder(), call)::key : () -> "";
  }

  private Supplier<String> list(Parameter parameter, String lines) {
    Label label = Forms.paragraph(this, inWords(parameter.name()) + "s, one a line:");
    var text = new Text(label.getParent(), SWT.BORDER | SWT.MULTI | SWT.V_SCROLL);
    GridDataFactory.fillDefaults().span(COLUMNS, 1).hint(SWT.DEFAULT, LIST_HEIGHT).applyTo(text);
    text.setText(lines);
    text.addListener(SWT.Modify, _ -> changed());
    text.addTraverseListener(event -> event.doit |= event.detail == SWT.TRAVERSE_TAB_NEXT);
    return text::getText;
  }

  private Supplier<String> choice(Parameter parameter, List<String> words, String chosen) {
    List<String> labels = words.stream().map(CallForm::inWords).toList();
    Combo combo = combo(this, labelOf(parameter), SWT.READ_ONLY, labels);
    combo.select(labels.indexOf(inWords(chosen)));
    return () -> words.get(combo.getSelectionIndex());
  }

  private Supplier<String> free(Parameter parameter, String value, boolean optional) {
    if (!parameter.suggestions().isEmpty()) {
      Combo combo = combo(this, labelOf(parameter), SWT.DROP_DOWN, parameter.suggestions());
      combo.setText(value);
      return combo::getText;
    }
    Text text = text(this, labelOf(parameter), value, COLUMNS - 1);
    text.setMessage(optional ? "optional" : "");
    return parameter.takes() == Parameter.Takes.NUMBER
        ? () -> text.getText().strip()
        : text::getText;
  }

  private static String labelOf(Parameter parameter) {
    return inWords(parameter.name()) + ":";
  }

  /** {@code KEEP_FIRST} gives "Keep first". */
  private static String inWords(String word) {
    return word.isEmpty()
        ? "None"
        : word.substring(0, 1).toUpperCase(Locale.ROOT)
            + word.substring(1).toLowerCase(Locale.ROOT).replace('_', ' ');
  }
}
