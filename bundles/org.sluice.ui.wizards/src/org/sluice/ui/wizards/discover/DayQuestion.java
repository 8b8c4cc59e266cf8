package org.sluice.ui.wizards.discover;

import static org.eclipse.jface.widgets.WidgetFactory.button;
import static org.eclipse.jface.widgets.WidgetFactory.label;

import java.util.List;
import java.util.stream.Stream;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.jspecify.annotations.Nullable;
import org.sluice.design.discover.DayOrder;
import org.sluice.design.discover.Discovery;
import org.sluice.design.discover.OpenDate;
import org.sluice.ui.wizards.page.Verdict;

/**
 * Asks which comes first in dates that can be read either way. It takes no room if there are none.
 */
final class DayQuestion extends Composite {
  private static final int COLUMNS = 4;

  private final Label question;
  private final Button dayFirst;
  private final Button monthFirst;
  private final Button asText;

  DayQuestion(Composite parent, Runnable answered) {
    super(parent, SWT.NONE);
    GridLayoutFactory.fillDefaults().numColumns(COLUMNS).spacing(12, 0).applyTo(this);
    GridDataFactory.fillDefaults().grab(true, false).exclude(true).applyTo(this);
    setVisible(false);
    question =
        label(SWT.NONE).layoutData(new GridData(SWT.FILL, SWT.CENTER, true, false)).create(this);
    question.setFont(JFaceResources.getFontRegistry().getBold(JFaceResources.DIALOG_FONT));
    dayFirst = answer("&Day first", answered);
    monthFirst = answer("&Month first", answered);
    asText = answer("&Keep as text", answered);
  }

  private Button answer(String text, Runnable answered) {
    return button(SWT.RADIO).text(text).onSelect(_ -> answered.run()).create(this);
  }

  void reset() {
    Stream.of(dayFirst, monthFirst, asText).forEach(button -> button.setSelection(false));
  }

  void show(Discovery found) {
    List<OpenDate> open = found.openDates();
    if (!open.isEmpty()) {
      String name = found.layout().fields().get(open.getFirst().field()).name();
      String others = open.size() > 1 ? " and " + (open.size() - 1) + " more" : "";
      question.setText(
          "What comes first in " + open.getFirst().example() + " (" + name + others + ")?");
    }
    setVisible(!open.isEmpty());
    ((GridData) getLayoutData()).exclude = open.isEmpty();
  }

  Verdict verdict() {
    return getVisible() && order() == null && !asText.getSelection()
        ? Verdict.missing(
            "Some dates can be read in two ways. Say whether the day or the month comes first.")
        : Verdict.FINE;
  }

  @Nullable DayOrder order() {
    return dayFirst.getSelection()
        ? DayOrder.DAY_FIRST
        : monthFirst.getSelection() ? DayOrder.MONTH_FIRST : null;
  }
}
