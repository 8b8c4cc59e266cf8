package org.sluice.engine.delimited;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.sluice.engine.eval.Constants;
import org.sluice.engine.plan.Field;
import org.sluice.engine.plan.Input;
import org.sluice.engine.plan.Kind;
import org.sluice.engine.plan.Source;

/**
 * Tells the rows that people put among a table's records, such as units or totals. A value that is
 * only copied is never parsed, so nothing else would show them.
 */
public final class StrayRows {
  public static final String TOTALS_REMARK =
      "the last row looks like totals, and was read as a record; /INSKIP_LAST=1 drops it";

  /** So many of a table's first rows are looked at. */
  private static final int ROWS = 20;

  private static final Pattern TOTAL = Pattern.compile("(?i)\\W*(grand )?(totals?|sum)\\b");

  private static final Pattern DIGIT = Pattern.compile("\\P{L}*?\\d");

  private StrayRows() {}

  /** A value does, if perhaps after a sign; a unit such as m2 does not. */
  public static boolean startsWithDigit(String text) {
    return DIGIT.matcher(text).lookingAt();
  }

  public static boolean startsWithTotal(String text) {
    return TOTAL.matcher(text).lookingAt();
  }

  /**
   * A remark on the first value that is not of its field's type. It quotes nothing, as the value
   * may be personal.
   *
   * @param cells that of each of the input's fields that has a column, from 0
   * @param rows the first ones below the header
   */
  public static Optional<String> misfit(
      String file,
      Input input,
      boolean headed,
      List<Integer> cells,
      List<? extends HeaderRules.Candidate> rows) {
    if (input.rejects() != null) {
      return Optional.empty();
    }
    List<Field> fields =
        input.stored().stream().filter(field -> !(field.source() instanceof Source.Fixed)).toList();
    long end = Math.min(ROWS, rows.size() - input.skipLast());
    for (long i = Math.max(0, input.skip() - (headed ? 1 : 0)); i < end; i++) {
      HeaderRules.Candidate row = rows.get((int) i);
      for (int field = 0; field < fields.size(); field++) {
        int cell = cells.get(field);
        if (cell < row.cells().size()
            && isMisfit(row.cells().get(cell), fields.get(field), input)) {
          return Optional.of(file + ":" + remark(fields.get(field), row, headed && i == 0));
        }
      }
    }
    return Optional.empty();
  }

  private static boolean isMisfit(String value, Field field, Input input) {
    Kind kind = field.type().kind();
    return (kind == Kind.NUMBER || kind.isTemporal())
        && !value.isBlank()
        && !value.strip().equals(input.format().nullText())
        && !startsWithTotal(value)
        && !Constants.isOfType(value.strip(), field.type());
  }

  private static String remark(Field field, HeaderRules.Candidate row, boolean underHeader) {
    boolean units = underHeader && row.cells().stream().noneMatch(StrayRows::startsWithDigit);
    return (row.index() + 1)
        + ": field "
        + field.name()
        + " is not "
        + field.type().kind().phrase()
        + " of its declared type; a value that is only copied stays as it is"
        + (units ? "; if the line holds units, /INSKIP=2 drops it" : "");
  }
}
