package org.sluice.engine.lookup;

import java.util.Arrays;
import java.util.List;
import org.sluice.engine.batch.Texts;

/**
 * The cells of a set's entries: the key; if they are ranked, the rank and the text that it stands
 * for; then the values. The entries of a key are in the order of their ranks, then of their values,
 * then of their arrival.
 *
 * @param keyed false if the entries just stay as they arrive
 * @param ranked whether a search for the nearest entry is possible
 * @param values how each value takes part in the order
 */
public record EntryLayout(boolean keyed, boolean ranked, List<Order> values) {
  public static final int KEY = 0;
  public static final int RANK = 1;
  public static final int RANKED_TEXT = 2;

  /** How a value orders the entries of a key. */
  public enum Order {
    NONE,
    BY_BYTES,
    BY_NUMBER
  }

  public EntryLayout {
    values = List.copyOf(values);
  }

  public int firstValue() {
    return ranked ? RANKED_TEXT + 1 : KEY + 1;
  }

  public int cells() {
    return firstValue() + values.size();
  }

  /** A column for each cell. */
  public Texts[] newColumns() {
    var columns = new Texts[cells()];
    Arrays.setAll(columns, _ -> new Texts());
    return columns;
  }

  /** Whether the entries of a key need more than to stay as they arrived. */
  boolean ordersMatches() {
    return ranked || values.stream().anyMatch(order -> order != Order.NONE);
  }
}
