package org.sluice.ui.wizards.rule;

import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Text;
import org.sluice.design.rule.ValueRange;
import org.sluice.ui.Forms;

/** The bounds of a range. */
final class RangeForm extends RecipeForm {
  private final Text low;
  private final Text high;

  RangeForm(Composite parent, ValueRange start, Runnable listener) {
    super(parent, listener);
    Forms.paragraph(
        this,
        "Both bounds are included, and numbers get their decimals. Write a date as 2024-12-31, and a"
            + " time as 17:00:00.");
    low = text(this, "Fr&om:", start.low(), COLUMNS - 1);
    high = text(this, "&To:", start.high(), COLUMNS - 1);
  }

  @Override
  public ValueRange value() {
    return new ValueRange(low.getText().strip(), high.getText().strip());
  }
}
