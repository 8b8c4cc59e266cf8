package org.sluice.ui.wizards.discover;

import static org.eclipse.jface.widgets.WidgetFactory.label;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.jspecify.annotations.Nullable;
import org.sluice.design.discover.Conventions;
import org.sluice.design.discover.DayOrder;
import org.sluice.design.discover.Discovery;
import org.sluice.design.discover.Format;
import org.sluice.design.discover.Hints;
import org.sluice.engine.plan.Input;
import org.sluice.ui.wizards.page.Verdict;

/** Shows how a source spells its records. What the user changes here is no longer detected. */
final class ConventionsBar extends Composite {
  private static final String NONE = "None";
  private static final String TAB = "Tab";
  private static final int COLUMNS = 6;
  private static final int FIELD_WIDTH = 120;

  private final Runnable changed;
  private final Set<Combo> stated = new HashSet<>();
  private final Combo charset;
  private final Combo separator;
  private final Combo frame;
  private final Combo headerLine;
  private final Combo nullText;
  private final Combo decimalPoint;
  private boolean filling;

  ConventionsBar(Composite parent, Runnable changed) {
    super(parent, SWT.NONE);
    this.changed = changed;
    GridLayoutFactory.fillDefaults().numColumns(COLUMNS).spacing(8, 4).applyTo(this);
    charset =
        choice(
            "&Charset:",
            SWT.DROP_DOWN,
            "UTF-8",
            "windows-1252",
            "ISO-8859-1",
            "UTF-16LE",
            "IBM037");
    separator = choice("Se&parator:", SWT.DROP_DOWN, ",", ";", TAB, "|");
    frame = choice("F&rame:", SWT.DROP_DOWN, "\"", "'", NONE);
    headerLine = choice("&Header line:", SWT.DROP_DOWN, NONE, "1", "2", "3");
    nullText = choice("N&ULL spelling:", SWT.DROP_DOWN, "", "NULL", "\\N", "N/A");
    decimalPoint = choice("Decimal p&oint:", SWT.READ_ONLY, "Point", "Comma");
  }

  private Combo choice(String name, int style, String... items) {
    label(SWT.NONE).text(name).create(this);
    var combo = new Combo(this, style);
    combo.setItems(items);
    GridDataFactory.fillDefaults().grab(true, false).hint(FIELD_WIDTH, SWT.DEFAULT).applyTo(combo);
    combo.addListener(
        SWT.Modify,
        _ -> {
          if (!filling) {
            stated.add(combo);
            changed.run();
          }
        });
    return combo;
  }

  /** Starts on another source, of which only the format is known. */
  void reset(Format format) {
    stated.clear();
    enableFor(format);
  }

  void show(Discovery found) {
    Conventions conventions = found.layout().conventions();
    Format format = conventions.format();
    enableFor(format);
    propose(charset, conventions.charset());
    propose(separator, conventions.separator().replace("\t", TAB));
    propose(frame, conventions.frame().isEmpty() ? NONE : conventions.frame());
    propose(
        headerLine,
        found.headerLine() == Input.NO_HEADER ? NONE : Integer.toString(found.headerLine()));
    propose(nullText, conventions.nullText());
    propose(decimalPoint, decimalPoint.getItem(conventions.decimalComma() ? 1 : 0));
  }

  Verdict verdict() {
    if (stated.contains(headerLine) && !headerLine.getText().matches("(?i)none|[1-9]\\d{0,8}")) {
      return Verdict.wrong("The header line is a number from 1, or None.");
    }
    return Verdict.of(hints(null, null, null).problem());
  }

  /** What the user has stated here, with what was stated elsewhere. */
  Hints hints(
      @Nullable Format format, @Nullable DayOrder order, @Nullable List<Integer> columnStarts) {
    return new Hints(
        format,
        read(charset, String::strip),
        read(separator, text -> text.equalsIgnoreCase(TAB) ? "\t" : text),
        read(frame, text -> text.equalsIgnoreCase(NONE) ? "" : text),
        read(
            headerLine,
            text -> text.equalsIgnoreCase(NONE) ? Input.NO_HEADER : Integer.parseInt(text)),
        read(nullText, text -> text),
        read(decimalPoint, _ -> decimalPoint.getSelectionIndex() == 1),
        order,
        columnStarts,
        false);
  }

  private <T> @Nullable T read(Combo combo, Function<String, T> reader) {
    return stated.contains(combo) ? reader.apply(combo.getText()) : null;
  }

  /**
   * Fixed columns may be lines whose separator is an unusual one, so it can be stated there too.
   */
  private void enableFor(Format format) {
    charset.setEnabled(!format.isDatabase() && !format.isSpreadsheet());
    separator.setEnabled(format.isText());
    frame.setEnabled(format.isSeparated());
    headerLine.setEnabled(format.isText() || format.isSpreadsheet());
    decimalPoint.setEnabled(!format.isDatabase() && format != Format.JSON);
  }

  private void propose(Combo combo, String text) {
    if (!stated.contains(combo)) {
      filling = true;
      combo.deselectAll();
      combo.setText(combo.getEnabled() ? text : "");
      filling = false;
    }
  }
}
