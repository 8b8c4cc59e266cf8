package org.sluice.engine.delimited;

import java.util.List;
import java.util.regex.Pattern;
import org.sluice.engine.failure.JobFailure;
import org.sluice.engine.plan.Field;
import org.sluice.engine.plan.Kind;

/**
 * Spreadsheets that save with semicolons mostly write decimal commas, so in such a file {@code
 * 2,500} may be two and a half. Unless another value settles that, it is not guessed.
 */
final class DecimalCommaCheck {
  private static final Pattern EITHER_WAY = Pattern.compile("\\s*[-+]?[1-9]\\d{0,2},\\d{3}\\s*");

  private DecimalCommaCheck() {}

  static void check(
      String file, List<Field> fields, List<Integer> cells, List<HeadLines.Line> records) {
    String doubt = null;
    for (int i = 0; i < fields.size(); i++) {
      Field field = fields.get(i);
      if (field.type().kind() != Kind.NUMBER || field.type().decimalComma()) {
        continue;
      }
      for (HeadLines.Line record : records) {
        String value = cells.get(i) < record.cells().size() ? record.cells().get(cells.get(i)) : "";
        if (value.contains(".")) {
          return;
        }
        if (doubt == null && EITHER_WAY.matcher(value).matches()) {
          doubt = file + ":" + (record.index() + 1) + ": field " + field.name();
        }
      }
    }
    if (doubt != null) {
      throw new JobFailure(
          doubt
              + ": in a file with semicolons, the number's comma may mark decimals or thousands;"
              + " state /DECIMAL_POINT=\",\" for decimals, or SEPARATOR=\";\" for thousands");
    }
  }
}
