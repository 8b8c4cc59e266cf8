package org.sluice.engine.plan;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;

/** What a section writes for each record. */
public sealed interface Layout extends Serializable {
  /** The fields that the layout defines. */
  List<Field> fields();

  /** The input's own line. Only for a job without {@code /INREC}. */
  record AsRead() implements Layout {
    @Override
    public List<Field> fields() {
      return List.of();
    }
  }

  /** Fields and literals, in script order. */
  record Items(List<Item> items) implements Layout {
    public Items {
      items = List.copyOf(items);
    }

    @Override
    public List<Field> fields() {
      var fields = new ArrayList<Field>();
      for (Item item : items) {
        if (item instanceof Item.Placed placed) {
          fields.add(placed.field());
        }
      }
      return fields;
    }
  }
}
