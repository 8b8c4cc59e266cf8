package org.sluice.engine.write;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import org.sluice.engine.plan.Item;
import org.sluice.engine.plan.Layout;
import org.sluice.engine.plan.Placement;

/**
 * An item of a layout, with what comes before it.
 *
 * @param separators the separators between it and the item before
 * @param column from 1, for a fixed-column field that states one; else 0
 */
record PlacedItem(Item item, String separators, int column) {
  /** The items in the order in which they are written. */
  static List<PlacedItem> of(Layout.Items layout) {
    var slots = new ArrayList<PlacedItem>();
    int number = 0;
    for (Item item : ordered(layout.items())) {
      if (!(item instanceof Item.Placed placed)) {
        slots.add(new PlacedItem(item, "", 0));
        continue;
      }
      Placement placement = placed.placement();
      int position = requireNonNullElse(placement.position(), 0);
      if (placement.separator().isEmpty()) {
        slots.add(new PlacedItem(item, "", position));
        number = Math.max(number, 1);
      } else {
        int next = Math.max(position, number + 1);
        slots.add(
            new PlacedItem(item, placement.separator().repeat(next - Math.max(number, 1)), 0));
        number = next;
      }
    }
    return slots;
  }

  /** Delimited fields that all have numbers stand where those say, whatever the script's order. */
  private static List<Item> ordered(List<Item> items) {
    var byNumber = new TreeMap<Integer, Item>();
    for (Item item : items) {
      if (item instanceof Item.Placed(_, Placement placement, _)
          && !placement.separator().isEmpty()
          && placement.position() != null) {
        byNumber.put(placement.position(), item);
      }
    }
    return byNumber.size() == items.size() ? List.copyOf(byNumber.values()) : items;
  }
}
