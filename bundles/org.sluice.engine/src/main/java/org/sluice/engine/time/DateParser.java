package org.sluice.engine.time;

import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.batch.BadValue;
import org.sluice.engine.batch.Moments;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.plan.DataType;
import org.sluice.engine.plan.ValueType;

/** Reads the dates, times or timestamps of one type. One thread uses an instance. */
public final class DateParser {
  private final ValueType type;
  private final DateScanner text = new DateScanner();
  private final @Nullable FormattedSpelling formatted;
  private final @Nullable TypedSpelling typed;

  public DateParser(ValueType type) {
    this.type = type;
    String format = type.format();
    formatted = format == null ? null : new FormattedSpelling(text, DateFormat.parse(format));
    // Beside a format the ISO spelling is read too, unless the two could be confused.
    DateOrder order = format == null ? DateOrder.of(type.dataType()) : DateOrder.ISO;
    boolean confusable = format != null && format.matches("%Y.?%d.*|%d%m%Y.*|%m%d%Y.*");
    typed = confusable ? null : new TypedSpelling(text, order, type.kind());
  }

  /**
   * Reads a row's text; a blank one is NULL.
   *
   * @throws BadValue if it is not of the type
   */
  public void parse(Texts texts, int row, Moments out) {
    if (!tryParse(texts, row, out)) {
      throw BadValue.unreadable(
          texts,
          row,
          "is not " + type.kind().phrase() + " " + expected() + advice(texts, row, out));
    }
  }

  /** Like {@link #parse}, but says whether the text was blank or of the type. */
  public boolean tryParse(Texts texts, int row, Moments out) {
    text.start(texts, row);
    if (text.isAtEnd()) {
      out.setNull(row);
      return true;
    }
    if (formatted != null) {
      if (formatted.read() && text.store(row, out)) {
        return true;
      }
      text.start(texts, row);
    }
    return typed != null && typed.read() && text.store(row, out);
  }

  /** Names the other types of this kind that could read the value. */
  private String advice(Texts texts, int row, Moments scratch) {
    var others = new StringJoiner(" or ", "; for this spelling, state ", "").setEmptyValue("");
    for (DataType other : DataType.values()) {
      if (other.kind() == type.kind()
          && new DateParser(ValueType.of(other)).tryParse(texts, row, scratch)) {
        others.add(other.name());
      }
    }
    return others.toString();
  }

  private String expected() {
    if (type.format() != null) {
      return "in the format " + BadValue.quote(type.format());
    }
    String date = DateOrder.of(type.dataType()).example();
    String example =
        switch (type.kind()) {
          case TIME -> "13:45:00";
          case TIMESTAMP -> date + " 13:45:00";
          default -> date;
        };
    return "of type " + type.dataType() + ", such as " + example;
  }
}
