package org.sluice.stores.sheet.xlsx;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import org.sluice.engine.batch.BadValue;
import org.sluice.engine.batch.Bytes;
import org.sluice.engine.batch.Moments;
import org.sluice.engine.batch.Numbers;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.batch.Utf8;
import org.sluice.engine.eval.Node;
import org.sluice.engine.eval.Scope;
import org.sluice.engine.number.Digits;
import org.sluice.engine.plan.DataType;
import org.sluice.engine.plan.Source;
import org.sluice.engine.store.TargetColumn;
import org.sluice.engine.store.ValueKind;
import org.sluice.stores.sheet.grid.DateSystem;
import org.sluice.stores.value.ColumnValues;
import org.sluice.stores.value.ValueKinds;
import org.sluice.stores.xml.Escaper;

/**
 * Turns one field's values into cells, on one thread. A cell is a {@link #HEAD}, then the markup of
 * its text or number.
 */
final class CellEncoder {
  /**
   * Bytes for the ordinal of its {@link CellForm}, its decimals, and the characters that it shows.
   */
  static final int HEAD = 3;

  private static final int MOST_CHARACTERS = 32_767;
  private static final int MOST_DIGITS = 15;
  private static final int WIDEST = 80;
  private static final int FIRST_WIDE_CHARACTER = 0x1100;
  private static final Escaper ESCAPER = new Escaper(false, UTF_8);

  private final ColumnValues values;
  private final DateSystem dates;
  private final CellForm numberForm;
  private final CellForm dateForm;
  private final CellForm timestampForm;
  private final Digits digits = new Digits();

  CellEncoder(TargetColumn column, DateSystem dates, Scope scope) {
    this.values = new ColumnValues(column, scope);
    this.dates = dates;
    DataType type = column.field().type().dataType();
    boolean grouped =
        column.field().source() instanceof Source.Derived derived && derived.thousands();
    numberForm =
        type == DataType.CURRENCY
            ? CellForm.DOLLARS
            : grouped ? CellForm.GROUPED_NUMBER : CellForm.NUMBER;
    List<CellForm> forms =
        switch (type) {
          case AMERICAN_DATE, AMERICAN_TIMESTAMP ->
              List.of(CellForm.AMERICAN_DATE, CellForm.AMERICAN_TIMESTAMP);
          case EUROPEAN_DATE, EUROPEAN_TIMESTAMP ->
              List.of(CellForm.EUROPEAN_DATE, CellForm.EUROPEAN_TIMESTAMP);
          default -> List.of(CellForm.ISO_DATE, CellForm.ISO_TIMESTAMP);
        };
    dateForm = forms.getFirst();
    timestampForm = forms.getLast();
  }

  /**
   * Puts a cell of text.
   *
   * @throws BadValue if no cell can hold it
   */
  static void putText(CellForm form, String text, Texts out, int row) {
    if (text.length() > MOST_CHARACTERS) {
      throw BadValue.pastLimit("the text is past a cell's limit of 32,767 characters", false);
    }
    int width = 0;
    int line = 0;
    for (int i = 0; i < text.length(); i++) {
      char character = text.charAt(i);
      line = character == '\n' ? 0 : line + (character < FIRST_WIDE_CHARACTER ? 1 : 2);
      width = Math.max(width, line);
    }
    put(
        form == CellForm.TEXT && text.contains("\n") ? CellForm.LINES : form,
        0,
        width,
        ESCAPER.escape(CellText.escape(text)),
        out,
        row);
  }

  Node<Texts> cells() {
    return values.map(new Texts(), this::encode);
  }

  private void encode(int row, Texts out) {
    ValueKind kind = values.kind(row);
    if (ValueKinds.isNumber(kind) && !values.isNonFinite(row)) {
      encodeNumber(row, out);
    } else if (ValueKinds.isTemporal(kind)) {
      encodeMoment(kind, row, out);
    } else if (kind == ValueKind.BOOLEAN && !values.texts().isBlank(row)) {
      put(CellForm.BOOLEAN, 0, "FALSE".length(), values.bool(row) ? "1" : "0", out, row);
    } else {
      encodeText(row, out);
    }
  }

  private void encodeText(int row, Texts out) {
    Texts texts = values.texts();
    int length = texts.length(row);
    if (length <= MOST_CHARACTERS
        && Escaper.isPlain(texts, row)
        && Bytes.find(texts.data(), texts.start(row), texts.end(row), (byte) '_')
            == texts.end(row)) {
      int at = begin(CellForm.TEXT, 0, length, length, out);
      out.finish(row, texts.copyTo(row, out.data(), at));
    } else {
      putText(CellForm.TEXT, Utf8.decode(texts, row), out, row);
    }
  }

  private void encodeNumber(int row, Texts out) {
    Numbers numbers = values.number(row);
    if (numbers.isNull(row)) {
      out.setNull(row);
      return;
    }
    digits.load(numbers, row);
    if (Math.max(digits.significantCount(), digits.wholeCount()) > MOST_DIGITS
        || digits.decimals() > CellForm.MOST_DECIMALS) {
      encodeText(row, out);
      return;
    }
    String number = numbers.decimal(row).toPlainString();
    int marks = numberForm == CellForm.NUMBER ? 0 : 1 + Math.max(0, digits.wholeCount()) / 3;
    put(numberForm, digits.decimals(), number.length() + marks, number, out, row);
  }

  /** A cell has no zone, no microseconds and no early dates; a value that has stays text. */
  private void encodeMoment(ValueKind kind, int row, Texts out) {
    Moments moments = values.moment(row, kind);
    if (moments.isNull(row)) {
      out.setNull(row);
      return;
    }
    long day = Math.floorDiv(moments.second(row), Moments.SECONDS_PER_DAY);
    boolean isTime = kind == ValueKind.TIME;
    if (moments.zone(row) != Moments.NO_ZONE
        || moments.nano(row) % 1_000_000 != 0
        || !(isTime || dates.holds(day))) {
      encodeText(row, out);
    } else if (kind == ValueKind.DATE && ValueKinds.isMidnight(moments, row)) {
      put(dateForm, 0, "2021-03-09".length(), Long.toString(dates.number(day)), out, row);
    } else {
      double seconds =
          Math.floorMod(moments.second(row), Moments.SECONDS_PER_DAY) + moments.nano(row) / 1e9;
      double number = (isTime ? 0 : dates.number(day)) + seconds / Moments.SECONDS_PER_DAY;
      int decimals = moments.nano(row) == 0 ? 0 : 3;
      int width = (isTime ? "14:05:09." : "2021-03-09 14:05:09.").length() + decimals;
      put(
          isTime ? CellForm.TIME : timestampForm,
          decimals,
          width,
          Double.toString(number),
          out,
          row);
    }
  }

  private static void put(
      CellForm form, int decimals, int width, String markup, Texts out, int row) {
    byte[] bytes = markup.getBytes(UTF_8);
    int at = begin(form, decimals, width, bytes.length, out);
    System.arraycopy(bytes, 0, out.data(), at, bytes.length);
    out.finish(row, at + bytes.length);
  }

  @SuppressWarnings("EnumOrdinal") // The byte is read back within the run.
  private static int begin(CellForm form, int decimals, int width, int length, Texts out) {
    int at = out.reserve((long) HEAD + length);
    byte[] data = out.data();
    data[at] = (byte) form.ordinal();
    data[at + 1] = (byte) decimals;
    data[at + 2] = (byte) Math.min(width, WIDEST);
    return at + HEAD;
  }
}
