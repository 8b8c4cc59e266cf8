package org.sluice.ui.flows.schedule;

import static java.util.Objects.requireNonNull;

import java.time.DayOfWeek;
import java.time.format.TextStyle;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Spinner;
import org.eclipse.swt.widgets.Text;
import org.sluice.flow.schedule.Timetable;

/** The rows of a two-column form that ask for a timetable. Those that do not apply are disabled. */
final class TimetableFields {
  private static final String WEEKLY = "On days of the week";
  private static final String MONTHLY = "Once a month";
  private static final List<Integer> MINUTES = List.of(5, 10, 15, 30, 60, 120, 240, 360, 720);
  private static final int TIME_WIDTH = 70;

  private final Combo repeat;
  private final Text time;
  private final Map<DayOfWeek, Button> days = new EnumMap<>(DayOfWeek.class);
  private final Spinner dayOfMonth;

  TimetableFields(Composite form, Runnable changed) {
    new Label(form, SWT.NONE).setText("&Repeat:");
    repeat = new Combo(form, SWT.READ_ONLY);
    repeat.setItems(WEEKLY, MONTHLY);
    MINUTES.forEach(minutes -> repeat.add("E" + new Timetable.Every(minutes).text().substring(1)));
    repeat.select(0);

    new Label(form, SWT.NONE).setText("&Time:");
    time = new Text(form, SWT.BORDER);
    time.setText("02:00");
    GridDataFactory.swtDefaults().hint(TIME_WIDTH, SWT.DEFAULT).applyTo(time);

    new Label(form, SWT.NONE).setText("&Days:");
    var week = new Composite(form, SWT.NONE);
    GridLayoutFactory.fillDefaults().numColumns(DayOfWeek.values().length).applyTo(week);
    for (DayOfWeek day : DayOfWeek.values()) {
      var box = new Button(week, SWT.CHECK);
      box.setText(day.getDisplayName(TextStyle.SHORT, Locale.ENGLISH));
      box.setSelection(true);
      box.addListener(SWT.Selection, _ -> changed.run());
      days.put(day, box);
    }

    new Label(form, SWT.NONE).setText("Day of the &month:");
    dayOfMonth = new Spinner(form, SWT.BORDER);
    dayOfMonth.setValues(1, 1, Timetable.Monthly.LAST_DAY, 0, 1, days.size());

    enable();
    repeat.addListener(SWT.Modify, _ -> enable());
    Stream.of(repeat, time, dayOfMonth)
        .forEach(field -> field.addListener(SWT.Modify, _ -> changed.run()));
  }

  private void enable() {
    days.values().forEach(box -> box.setEnabled(repeat.getText().equals(WEEKLY)));
    dayOfMonth.setEnabled(repeat.getText().equals(MONTHLY));
    time.setEnabled(repeat.getText().equals(WEEKLY) || repeat.getText().equals(MONTHLY));
  }

  /** Throws an {@link IllegalArgumentException} with a clause that says what is wrong. */
  Timetable value() {
    return switch (repeat.getText()) {
      case WEEKLY ->
          new Timetable.Weekly(
              days.keySet().stream()
                  .filter(day -> requireNonNull(days.get(day)).getSelection())
                  .toList(),
              Timetable.timeOf(time.getText().strip()));
      case MONTHLY ->
          new Timetable.Monthly(
              dayOfMonth.getSelection(), Timetable.timeOf(time.getText().strip()));
      default -> Timetable.parse(repeat.getText());
    };
  }
}
