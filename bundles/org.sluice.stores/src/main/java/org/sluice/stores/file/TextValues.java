package org.sluice.stores.file;

import org.sluice.engine.batch.Texts;
import org.sluice.engine.plan.Kind;
import org.sluice.engine.plan.ValueType;

/** Hands a document's text to a field. */
public final class TextValues {
  private TextValues() {}

  /**
   * Puts a value into a row that is NULL. It stays so for {@code /NULL_STR}, and for a blank number
   * or date; white space around those means nothing.
   */
  public static void put(String text, ValueType type, String nullText, Texts out, int row) {
    boolean typed = type.kind() != Kind.TEXT;
    String value = typed ? text.strip() : text;
    if (value.isEmpty() ? !typed : !value.equals(nullText)) {
      out.put(row, value);
    }
  }
}
