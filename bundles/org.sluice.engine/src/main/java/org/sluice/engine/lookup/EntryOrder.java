package org.sluice.engine.lookup;

import org.sluice.engine.batch.Bytes;
import org.sluice.engine.batch.Numbers;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.key.Keys;
import org.sluice.engine.key.NumberKey;
import org.sluice.engine.number.NumberParser;
import org.sluice.engine.plan.ValueType;

/** Makes the bytes by which entries sort, as their {@link EntryLayout} says. For one thread. */
final class EntryOrder {
  private final EntryLayout layout;
  private final NumberParser parser = new NumberParser(ValueType.NUMBER);
  private final NumberKey numberKey = new NumberKey();
  private final Numbers numbers = new Numbers();
  private final Texts part = new Texts();
  private byte[] bytes = Bytes.allocate(0);
  private int end;

  EntryOrder(EntryLayout layout) {
    this.layout = layout;
  }

  void put(Texts[] cells, int row, Texts out) {
    end = 0;
    part.reset(row + 1);
    addText(cells[EntryLayout.KEY], row);
    if (layout.ranked()) {
      add(cells[EntryLayout.RANK], row);
    }
    for (int i = 0; i < layout.values().size(); i++) {
      EntryLayout.Order order = layout.values().get(i);
      Texts value = cells[layout.firstValue() + i];
      if (order == EntryLayout.Order.BY_NUMBER) {
        addNumber(value, row);
      }
      if (order != EntryLayout.Order.NONE) {
        bytes[end++] = (byte) (value.isNull(row) ? 0 : 1);
        addText(value, row);
      }
    }
    out.put(row, bytes, 0, end);
  }

  /** What is no number sorts as NULL does, and then by the text that follows. */
  private void addNumber(Texts value, int row) {
    numbers.reset(row + 1);
    if (!parser.tryParse(value, row, numbers)) {
      numbers.setNull(row);
    }
    numberKey.encode(numbers, row, part);
    add(part, row);
  }

  private void addText(Texts text, int row) {
    Keys.terminated(text, row, part);
    add(part, row);
  }

  private void add(Texts encoded, int row) {
    bytes = Bytes.grow(bytes, end + 1L + encoded.length(row));
    end = encoded.copyTo(row, bytes, end);
  }
}
