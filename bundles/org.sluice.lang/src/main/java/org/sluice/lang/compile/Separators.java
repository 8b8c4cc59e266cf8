package org.sluice.lang.compile;

import java.util.List;
import org.sluice.engine.plan.Field;
import org.sluice.engine.plan.Item;
import org.sluice.engine.plan.Placement;

/** Finds the forgotten {@code SEPARATOR} that would run two values of an output together. */
final class Separators {
  private Separators() {}

  /** A {@code /DATA} between two fields shows that their author has seen to what parts them. */
  static void warnOfMissing(Context context, List<Item> items) {
    for (int i = 1; i < items.size(); i++) {
      if (items.get(i - 1) instanceof Item.Placed(Field before, Placement earlier, String _)
          && items.get(i) instanceof Item.Placed(Field field, Placement own, String _)
          && own.separator().isEmpty()
          && (!earlier.separator().isEmpty() || numbersFields(earlier, own))) {
        String effect =
            own.position() == null
                ? "it is joined to " + before.name()
                : "its POSITION counts columns, not fields";
        context.warning(field.at(), field.name() + " has no SEPARATOR, so " + effect);
      }
    }
  }

  /** Columns that follow each other, the first of no width, were meant as the numbers of fields. */
  private static boolean numbersFields(Placement earlier, Placement own) {
    return earlier.size() == null
        && earlier.position() != null
        && own.position() != null
        && own.position() == earlier.position() + 1;
  }
}
