package org.sluice.ui.wizards.rule;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;
import org.sluice.design.rule.Recipe;
import org.sluice.engine.preview.Preview;
import org.sluice.ui.Forms;
import org.sluice.ui.Sentences;

/** The settings of one kind of rule, as rows of a label, a control and perhaps a button. */
public abstract class RecipeForm extends Composite {
  static final int COLUMNS = 3;

  private static final int LEAST_WIDTH = 120;

  private final Runnable listener;

  RecipeForm(Composite parent, Runnable listener) {
    super(parent, SWT.NONE);
    this.listener = listener;
    rows().applyTo(this);
  }

  /** What is entered, which may have flaws. */
  public abstract Recipe value();

  /** Says what the user has yet to do, where the recipe cannot tell. */
  Optional<String> unfinished() {
    return Optional.empty();
  }

  /** What the user has asked for, by using the form. */
  Preview.Consent consent() {
    return Preview.Consent.NONE;
  }

  final void changed() {
    listener.run();
  }

  static GridLayoutFactory rows() {
    return GridLayoutFactory.fillDefaults().numColumns(COLUMNS).spacing(8, 6);
  }

  /** A labelled field that fills so many columns after its label. */
  final Text text(Composite parent, String label, String value, int columns) {
    Text text = Forms.field(parent, label, SWT.NONE, columns);
    text.setText(value);
    return watched(text, columns);
  }

  final Combo combo(Composite parent, String label, int style, List<String> items) {
    new Label(parent, SWT.NONE).setText(label);
    var combo = new Combo(parent, style);
    combo.setItems(items.toArray(String[]::new));
    return watched(combo, COLUMNS - 1);
  }

  /** A check box or a radio button that fills a row. */
  final Button option(Composite parent, String label, int style) {
    var button = new Button(parent, style);
    button.setText(label);
    GridDataFactory.swtDefaults().span(COLUMNS, 1).applyTo(button);
    button.addListener(SWT.Selection, _ -> changed());
    return button;
  }

  /** Makes the labels of nested grids equally wide, so that their fields line up. */
  final void alignLabels() {
    List<Label> labels = labelsIn(this).toList();
    int width =
        labels.stream()
            .mapToInt(label -> label.computeSize(SWT.DEFAULT, SWT.DEFAULT).x)
            .max()
            .orElse(0);
    labels.forEach(GridDataFactory.swtDefaults().hint(width, SWT.DEFAULT)::applyTo);
  }

  private static Stream<Label> labelsIn(Control control) {
    if (control instanceof Composite parent) {
      return Stream.of(parent.getChildren()).flatMap(RecipeForm::labelsIn);
    }
    return control instanceof Label label
            && (label.getStyle() & SWT.WRAP) == 0
            && !(label.getParent() instanceof Sentences)
        ? Stream.of(label)
        : Stream.empty();
  }

  private <C extends Control> C watched(C control, int columns) {
    GridDataFactory.fillDefaults()
        .align(SWT.FILL, SWT.CENTER)
        .span(columns, 1)
        .grab(true, false)
        .hint(LEAST_WIDTH, SWT.DEFAULT)
        .applyTo(control);
    control.addListener(SWT.Modify, _ -> changed());
    return control;
  }
}
