package org.sluice.ui.wizards.layout;

import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StackLayout;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.jspecify.annotations.Nullable;
import org.sluice.design.job.Choice;
import org.sluice.design.job.FieldEdit;
import org.sluice.design.job.FieldValue;
import org.sluice.design.rule.Recipe;
import org.sluice.design.rule.Recipes;
import org.sluice.design.rule.SetFile;
import org.sluice.design.rule.TableLookup;
import org.sluice.engine.plan.Selection;
import org.sluice.ui.wizards.page.Verdict;

/** The choice of where a field's value comes from, above the pane for that choice. */
final class ValueEditor {
  private enum Way {
    STORED("Read from the source"),
    COPY("Copy"),
    EXPRESSION("Expression"),
    CONDITION("Condition"),
    SET_FILE("Set file"),
    TABLE_LOOKUP("Table lookup"),
    RANDOM("Random");

    private final String label;

    Way(String label) {
      this.label = label;
    }
  }

  private final FieldEdit edit;
  private final Runnable listener;
  private final FieldValue start;
  private final @Nullable Recipe recipe;
  private final Way startWay;
  private final List<Way> ways;
  private final Combo choice;
  private final Composite stack;
  private final Map<Way, ValuePane> panes = new EnumMap<>(Way.class);
  private final FieldValue startAsShown;

  ValueEditor(Composite parent, FieldEdit edit, Runnable listener) {
    this.edit = edit;
    this.listener = listener;
    start = edit.definition().value();
    recipe = setOf(edit);
    startWay = wayOf(start, recipe);
    ways =
        startWay == Way.STORED
            ? List.of(startWay)
            : List.copyOf(EnumSet.range(Way.COPY, Way.RANDOM));
    GridDataFactory.fillDefaults().applyTo(new Label(parent, SWT.SEPARATOR | SWT.HORIZONTAL));
    var row = new Composite(parent, SWT.NONE);
    GridLayoutFactory.fillDefaults().numColumns(2).spacing(8, 0).applyTo(row);
    new Label(row, SWT.NONE).setText("&Value:");
    choice = new Combo(row, SWT.READ_ONLY);
    ways.forEach(way -> choice.add(way.label));
    choice.select(ways.indexOf(startWay));
    choice.setEnabled(ways.size() > 1);
    choice.addListener(SWT.Selection, _ -> showPane());
    stack = new Composite(parent, SWT.NONE);
    stack.setLayout(new StackLayout());
    GridDataFactory.fillDefaults()
        .grab(true, true)
        .hint(1, SWT.DEFAULT)
        .minSize(1, choice.getItemHeight())
        .applyTo(stack);
    showPane();
    startAsShown = pane().value().get();
  }

  Verdict verdict() {
    return pane().missing().get().map(Verdict::missing).orElse(Verdict.FINE);
  }

  /** An untouched value keeps its own spelling. */
  FieldValue value() {
    FieldValue shown = pane().value().get();
    return shown.equals(startAsShown) ? start : shown;
  }

  private void showPane() {
    ((StackLayout) stack.getLayout()).topControl = pane().control();
    stack.layout();
  }

  /** A pane is made when it is first chosen, as that of a lookup asks a server. */
  private ValuePane pane() {
    Way way = ways.get(choice.getSelectionIndex());
    ValuePane pane = panes.get(way);
    if (pane == null) {
      pane = make(way);
      panes.put(way, pane);
    }
    return pane;
  }

  private ValuePane make(Way way) {
    var maker =
        new ValuePanes(
            stack,
            edit.fields().draft().folder(),
            edit.usable(),
            () -> {
              if (panes.containsKey(way)) {
                listener.run();
              }
            });
    String operand = edit.isNew() ? "" : edit.fields().get(edit.index()).operand();
    String field = edit.usable().contains(operand) ? operand : "";
    return switch (way) {
      case STORED ->
          maker.fixed(FieldValue.STORED, "To compute a value, edit a field of a target.");
      case COPY -> maker.copy(startWay == way ? start.text() : field);
      case EXPRESSION -> maker.expression(start.text());
      case CONDITION ->
          maker.condition(startWay == way ? Choice.of(start) : new Choice("", "", field));
      case SET_FILE ->
          maker.setFile(
              recipe instanceof SetFile set ? set : new SetFile("", Selection.ANY, null, null));
      case TABLE_LOOKUP ->
          maker.lookup(
              recipe instanceof TableLookup lookup
                  ? lookup
                  : new TableLookup("", "", field, "", "", null));
      case RANDOM -> maker.fixed(FieldValue.RANDOM, "A random value of the field's type and size.");
    };
  }

  /** Null unless a form can show the field's set without losing a variable or an alias. */
  private static @Nullable Recipe setOf(FieldEdit edit) {
    FieldValue value = edit.definition().value();
    if (value.kind() != FieldValue.Kind.SET
        || value.text().matches("(?s).*((?<!\\\\)\\$|\\[[^]]*\\.).*")) {
      return null;
    }
    return edit.fields().compiledValue(edit.index()).flatMap(Recipes::of).orElse(null);
  }

  /** What no other pane can show is an expression's text. */
  private static Way wayOf(FieldValue value, @Nullable Recipe recipe) {
    return switch (value.kind()) {
      case STORED -> Way.STORED;
      case COPY -> Way.COPY;
      case EXPRESSION -> Way.EXPRESSION;
      case CONDITION -> Way.CONDITION;
      case GENERATED -> value.equals(FieldValue.RANDOM) ? Way.RANDOM : Way.EXPRESSION;
      case SET ->
          recipe instanceof TableLookup
              ? Way.TABLE_LOOKUP
              : recipe instanceof SetFile ? Way.SET_FILE : Way.EXPRESSION;
    };
  }
}
