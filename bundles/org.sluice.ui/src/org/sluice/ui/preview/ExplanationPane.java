package org.sluice.ui.preview;

import static org.eclipse.jface.widgets.WidgetFactory.button;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.Status;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Text;
import org.sluice.engine.failure.JobFailure;
import org.sluice.engine.preview.Explanation;
import org.sluice.engine.preview.Table;
import org.sluice.ui.PlaceList;
import org.sluice.ui.PlaceList.Place;
import org.sluice.ui.Tasks;
import org.sluice.ui.files.Editors;
import org.sluice.ui.preview.PreviewResult.Ran;

/** Answers "why this value?": the source line, then each value on the way to the cell. */
final class ExplanationPane extends Composite {
  private final PlaceList steps;
  private final Text wholeValue;
  private int latestQuestion;

  ExplanationPane(Composite parent, Runnable close) {
    super(parent, SWT.NONE);
    GridLayoutFactory.fillDefaults().numColumns(2).spacing(4, 2).applyTo(this);
    steps = new PlaceList(this, "Why this value?", "Value");
    GridDataFactory.fillDefaults().span(2, 1).grab(true, true).applyTo(steps);
    wholeValue = new Text(this, SWT.READ_ONLY | SWT.WRAP | SWT.V_SCROLL);
    GridDataFactory.fillDefaults()
        .grab(true, false)
        .hint(0, 3 * wholeValue.getLineHeight())
        .applyTo(wholeValue);
    steps.onSelect(step -> wholeValue.setText(step.detail()));
    button(SWT.PUSH).text("Hide").onSelect(_ -> close.run()).create(this);
  }

  void explain(Ran ran, Table table, int row, int field) {
    int question = ++latestQuestion;
    Tasks.run(
        "Explain a value",
        _ -> {
          try {
            return ran.preview().explain(table, row, field);
          } catch (JobFailure failure) {
            throw new CoreException(Status.error(failure.getMessage(), failure));
          }
        },
        answer -> {
          if (question == latestQuestion && !isDisposed()) {
            steps.show(placesOf(answer, ran.folder()));
            wholeValue.setText(Values.display(answer.record()));
          }
        });
  }

  private static List<Place> placesOf(Explanation answer, Path folder) {
    List<Place> places = new ArrayList<>();
    places.add(
        new Place(
            answer.file() + ", line " + answer.line(),
            Values.display(answer.record()),
            () -> Editors.openLine(folder.resolve(answer.file()), answer.line())));
    for (Explanation.Step step : answer.steps()) {
      places.add(
          new Place(
              Values.display(step.label()),
              Values.display(step.value()),
              () -> Editors.open(step.at())));
    }
    return places;
  }
}
