package org.sluice.ui.preview;

import static org.eclipse.jface.widgets.WidgetFactory.button;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Text;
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
        _ -> placesOf(ran.preview().explain(table, row, field), ran.folder()),
        places -> {
          if (question == latestQuestion && !isDisposed()) {
            steps.show(places);
            wholeValue.setText(places.getFirst().detail());
          }
        });
  }

  private static List<Place> placesOf(Explanation answer, Path folder) {
    List<Place> places = new ArrayList<>();
    places.add(originOf(answer, folder));
    for (Explanation.Step step : answer.steps()) {
      places.add(
          new Place(
              Values.display(step.label()),
              Values.display(step.value()),
              () -> Editors.open(step.at())));
    }
    return places;
  }

  /** A record of a table, or a generated one, has no line to go to. */
  private static Place originOf(Explanation answer, Path folder) {
    var named = new File(answer.file());
    File file = named.isAbsolute() ? named : new File(folder.toFile(), answer.file());
    String record = Values.display(answer.record());
    return file.isFile()
        ? new Place(
            answer.file() + ", line " + answer.line(),
            record,
            () -> Editors.openLine(file.toPath(), answer.line()))
        : new Place(answer.file() + ", record " + answer.line(), record, () -> {});
  }
}
