package org.sluice.ui.wizards.rule;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;
import org.sluice.design.dataclass.DataClass;
import org.sluice.design.dataclass.DataClasses;
import org.sluice.design.rule.FieldMatcher;
import org.sluice.design.rule.RuleSubject;
import org.sluice.design.rule.SampleField;
import org.sluice.engine.plan.Kind;
import org.sluice.ui.Forms;
import org.sluice.ui.Question;
import org.sluice.ui.Sentences;
import org.sluice.ui.TextTable;
import org.sluice.ui.wizards.page.Form;
import org.sluice.ui.wizards.page.Verdict;

/** The last page of a rule: which fields Apply Rules gives it to. */
final class MatchersForm extends Form {
  private static final String ANY = "Any";

  private final List<FieldMatcher> matchers;
  private final Supplier<RuleSubject> subject;
  private final Text pattern;
  private final Combo type;
  private final Combo dataClass;
  private final Button add;
  private final TextTable<FieldMatcher> table;
  private final Sentences message;

  MatchersForm(Composite parent, List<FieldMatcher> start, Supplier<RuleSubject> subject) {
    super(parent, 3);
    this.matchers = new ArrayList<>(start);
    this.subject = subject;
    Forms.paragraph(
        this,
        "Fill in one or more of these; a field must agree with all that you fill in. The pattern is a regular expression, such as SSN|TAX_ID or .*CARD.*, for the whole name of a field or its column, in any letter case.");
    pattern = Forms.field(this, "Name &pattern:", SWT.NONE, 2);
    type = combo("&Type:", 2);
    FieldMatcher.TYPES.forEach(each -> type.add(FieldMatcher.word(each)));
    dataClass = combo("&Data class:", 1);
    add = Forms.button(this, "&Add Matcher", this::add);
    table = new TextTable<>(this);
    GridDataFactory.fillDefaults().span(2, 1).grab(true, true).hint(0, 0).applyTo(table);
    table.addColumn("Matches fields", FieldMatcher::describe);
    table.show(matchers);
    Button remove = Forms.button(this, "&Remove", this::remove);
    GridDataFactory.fillDefaults().align(SWT.FILL, SWT.TOP).applyTo(remove);
    message = new Sentences(this);
    for (Control entry : List.of(pattern, type, dataClass)) {
      entry.addListener(SWT.Modify, _ -> follow());
    }
  }

  private Combo combo(String label, int columns) {
    new Label(this, SWT.NONE).setText(label);
    var combo = new Combo(this, SWT.READ_ONLY);
    GridDataFactory.fillDefaults().align(SWT.FILL, SWT.CENTER).span(columns, 1).applyTo(combo);
    combo.add(ANY);
    combo.select(0);
    return combo;
  }

  @Override
  public void entered() {
    Path folder = subject.get().folder();
    new Question<>(
            "Read the data classes",
            this,
            () -> DataClasses.of(folder).all().stream().map(DataClass::name).toList(),
            names ->
                names.stream().filter(name -> dataClass.indexOf(name) < 0).forEach(dataClass::add),
            message::fail)
        .schedule();
    follow();
  }

  /** One that is typed counts even before it is added, so that Finish never drops it. */
  List<FieldMatcher> matchers() {
    return Stream.concat(matchers.stream(), typed().stream()).distinct().toList();
  }

  @Override
  public Verdict verdict() {
    return Verdict.of(typed().flatMap(FieldMatcher::flaw));
  }

  private Optional<FieldMatcher> typed() {
    int index = type.getSelectionIndex();
    Kind kind = index > 0 ? FieldMatcher.TYPES.get(index - 1) : null;
    var matcher =
        new FieldMatcher(
            pattern.getText().strip(),
            kind,
            dataClass.getSelectionIndex() > 0 ? dataClass.getText() : "");
    return Optional.of(matcher).filter(stated -> !stated.describe().isEmpty());
  }

  private void follow() {
    add.setEnabled(typed().isPresent() && verdict().complete());
    List<SampleField> fields = subject.get().inScope();
    message.inform(
        fields.isEmpty() || matchers().isEmpty() || !verdict().complete() ? "" : matching(fields));
  }

  /** A class is judged by a field's values, which only Apply Rules has time for. */
  private String matching(List<SampleField> fields) {
    Predicate<FieldMatcher.Candidate> matches = FieldMatcher.anyOf(matchers());
    List<String> names =
        fields.stream()
            .filter(
                field ->
                    matches.test(
                        new FieldMatcher.Candidate(
                            List.of(field.name()), field.type().kind(), Optional::empty)))
            .map(SampleField::name)
            .toList();
    return "In this job, names and types alone match "
        + (names.isEmpty() ? "no field" : String.join(", ", names))
        + ".";
  }

  private void add() {
    typed().filter(matcher -> !matchers.contains(matcher)).ifPresent(matchers::add);
    table.show(matchers);
    type.select(0);
    dataClass.select(0);
    pattern.setText("");
    pattern.setFocus();
  }

  private void remove() {
    table.selected().ifPresent(matchers::remove);
    table.show(matchers);
    follow();
  }
}
