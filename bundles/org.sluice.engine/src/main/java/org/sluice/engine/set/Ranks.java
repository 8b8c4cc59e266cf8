package org.sluice.engine.set;

import org.sluice.engine.batch.BadValue;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.key.Keys;
import org.sluice.engine.key.NumberKey;
import org.sluice.engine.plan.Kind;
import org.sluice.engine.plan.ValueType;

/** Encodes values of one type so that their bytes compare as they do. For one thread. */
final class Ranks {
  private final Kind kind;
  private final TypedText reader;
  private final NumberKey numberKey = new NumberKey();

  Ranks(ValueType type) {
    kind = type.kind();
    reader = new TypedText(type);
  }

  /**
   * Appends a rank; NULL for a blank number or date.
   *
   * @throws BadValue if the text is not of the type
   */
  void put(Texts text, int row, Texts out) {
    if (kind != Kind.NUMBER && !kind.isTemporal()) {
      Keys.terminated(text, row, out);
    } else if (!reader.read(text, row)) {
      out.setNull(row);
    } else if (kind == Kind.NUMBER) {
      numberKey.encode(reader.numbers(), row, out);
    } else {
      Keys.moment(reader.moments(), row, out);
    }
  }
}
