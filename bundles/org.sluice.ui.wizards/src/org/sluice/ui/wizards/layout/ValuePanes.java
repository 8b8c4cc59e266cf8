package org.sluice.ui.wizards.layout;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;
import org.sluice.design.job.Choice;
import org.sluice.design.job.FieldValue;
import org.sluice.design.rule.SetFile;
import org.sluice.design.rule.TableLookup;
import org.sluice.engine.function.FunctionSpec;
import org.sluice.engine.function.Functions;
import org.sluice.ui.Forms;
import org.sluice.ui.LongTable;
import org.sluice.ui.wizards.rule.RecipeForm;
import org.sluice.ui.wizards.rule.SetFileForm;
import org.sluice.ui.wizards.rule.TableLookupForm;

/**
 * Makes the panes of the field editor, each with a first value.
 *
 * @param folder the job's
 * @param fields those that a value may use
 * @param listener hears of each change in a pane
 */
record ValuePanes(Composite parent, Path folder, List<String> fields, Runnable listener) {
  private static final int LEAST_WIDTH = 100;
  private static final int EXPRESSION_LINES = 3;

  ValuePane fixed(FieldValue value, String explanation) {
    Composite pane = pane();
    Forms.paragraph(pane, explanation);
    return new ValuePane(pane, () -> value, Optional::empty);
  }

  ValuePane copy(String reference) {
    Composite pane = pane();
    Text field = text(pane, "&Field:", reference, "type it, or choose it below");
    LongTable<String> list = list(pane, "Fields", fields, 2);
    list.onSelect(() -> list.selectedRows().stream().findFirst().ifPresent(field::setText));

    return new ValuePane(
        pane,
        () -> FieldValue.copy(field.getText().strip()),
        () -> lacking(field.getText(), "Choose the field to copy."));
  }

  ValuePane expression(String text) {
    Composite pane = pane();
    var label = new Label(pane, SWT.NONE);
    label.setText("E&xpression:");
    GridDataFactory.swtDefaults().span(2, 1).applyTo(label);

    var expression = new Text(pane, SWT.BORDER | SWT.MULTI | SWT.WRAP | SWT.V_SCROLL);
    expression.setFont(JFaceResources.getTextFont());
    expression.setText(text);
    expression.addListener(SWT.Modify, _ -> listener.run());
    expression.addListener(SWT.Traverse, event -> event.doit |= event.keyCode == SWT.TAB);
    GridDataFactory.fillDefaults()
        .span(2, 1)
        .grab(true, false)
        .hint(LEAST_WIDTH, expression.getLineHeight() * EXPRESSION_LINES)
        .applyTo(expression);
    LongTable<String> names = list(pane, "Fields", fields, 1);
    names.onOpen(() -> expression.insert(String.join(", ", names.selectedRows())));
    LongTable<String> functions =
        list(
            pane,
            "Functions",
            Functions.all().stream().map(FunctionSpec::name).distinct().sorted().toList(),
            1);
    Label help =
        Forms.paragraph(
            pane,
            "A double click or Enter inserts a field, or puts a function around the selected text.");
    functions.onSelect(
        () -> {
          functions.selectedRows().stream()
              .findFirst()
              .map(name -> Functions.named(name).getFirst())
              .ifPresent(
                  spec ->
                      help.setText(
                          LegacyActionTools.escapeMnemonics(
                              spec.signature() + "\n" + spec.summary())));
          pane.layout();
        });
    functions.onOpen(
        () ->
            functions.selectedRows().stream()
                .findFirst()
                .ifPresent(
                    name -> expression.insert(name + "(" + expression.getSelectionText() + ")")));

    return new ValuePane(
        pane,
        () -> FieldValue.of(expression.getText()),
        () -> lacking(expression.getText(), "Enter an expression, such as PRICE * 2."));
  }

  ValuePane condition(Choice choice) {
    Composite pane = pane();
    Text test = text(pane, "&If:", choice.condition(), "AMOUNT GT 100 AND STATE EQ \"NY\"");
    Text value = text(pane, "&Then:", choice.value(), "a field, a number, or text in quotes");
    Text otherwise =
        text(pane, "&Else:", choice.otherwise(), "NULL if empty; or a further IF ... THEN ...");
    Forms.paragraph(
        pane,
        "Compare with EQ, NE, GT, GE, LT, LE or CT (contains). Combine with AND, OR and NOT.");
    return new ValuePane(
        pane,
        () -> new Choice(test.getText(), value.getText(), otherwise.getText()).toValue(),
        () ->
            lacking(test.getText(), "Enter the condition.")
                .or(() -> lacking(value.getText(), "Enter the value for when it holds.")));
  }

  ValuePane setFile(SetFile set) {
    var form = new SetFileForm(parent, folder, fields, listener);
    form.show(set);
    return of(form);
  }

  ValuePane lookup(TableLookup lookup) {
    var form = new TableLookupForm(parent, folder, fields, listener);
    form.show(lookup);
    return of(form);
  }

  private ValuePane of(RecipeForm form) {
    return new ValuePane(
        form,
        () -> FieldValue.of(form.value().moved(folder, folder).spell("")),
        () ->
            form.value()
                .flaw()
                .or(
                    () ->
                        Optional.ofNullable(form.value().searchField())
                            .flatMap(field -> lacking(field, "Choose the search field."))));
  }

  private Composite pane() {
    var pane = new Composite(parent, SWT.NONE);
    GridLayoutFactory.fillDefaults().numColumns(2).spacing(8, 6).applyTo(pane);
    return pane;
  }

  private Text text(Composite pane, String label, String value, String hint) {
    Text text = Forms.field(pane, label, SWT.NONE, 1);
    text.setText(value.replaceAll("\\s*\\R\\s*", " "));
    text.setMessage(hint);
    text.addListener(SWT.Modify, _ -> listener.run());
    return text;
  }

  private static LongTable<String> list(
      Composite pane, String heading, List<String> names, int columns) {
    var list = new LongTable<String>(pane);
    list.addColumn(heading, name -> name);
    list.show(names);
    GridDataFactory.fillDefaults()
        .span(columns, 1)
        .grab(true, true)
        .hint(LEAST_WIDTH, 1)
        .applyTo(list);
    return list;
  }

  private static Optional<String> lacking(String text, String request) {
    return text.isBlank() ? Optional.of(request) : Optional.empty();
  }
}
