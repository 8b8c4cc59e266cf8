package org.sluice.design.job;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.sluice.lang.catalog.AttributeKind;
import org.sluice.lang.edit.StatementText;
import org.sluice.lang.syntax.Statement;

/**
 * A {@code /FIELD} while an operation works on it.
 *
 * @param origin the statement that it was; null for a new one
 * @param room the columns that it has up to the next field, for when it states no size; or 0
 */
record FieldRow(@Nullable Statement origin, StatementText text, int room) {
  private static final Pattern NAMED = Pattern.compile("(?s)([^\\s=(),\"']+)\\s*=(?!=)\\s*(.*)");

  private static final Pattern NUMBER = Pattern.compile("(\\d{1,9})(\\.\\d*)?");

  static FieldRow added(StatementText text) {
    return new FieldRow(null, text, 0);
  }

  FieldRow with(StatementText other) {
    return new FieldRow(origin, other, room);
  }

  /** Without an alias; empty for a bare expression. */
  String name() {
    String subject = text.subject();
    Matcher named = NAMED.matcher(subject);
    if (named.matches()) {
      return named.group(1);
    }
    return FieldValue.isReference(subject) ? RecordField.nameIn(subject) : "";
  }

  /** The value of a field of {@code /INREC} or of a target, where a name alone is a copy. */
  FieldValue value() {
    Matcher named = NAMED.matcher(text.subject());
    if (named.matches()) {
      return FieldValue.of(named.group(2));
    }
    String attributes = text.items(FieldValue.ATTRIBUTES);
    return attributes.isEmpty()
        ? FieldValue.of(text.subject())
        : FieldValue.ofAttributes(attributes);
  }

  /** Whether there is nothing but a name to say what the value is. */
  boolean isPlain() {
    return FieldValue.isReference(text.subject()) && text.items(FieldValue.ATTRIBUTES).isEmpty();
  }

  /** A number that an attribute states, without any decimals; 0 if it states none. */
  int number(AttributeKind attribute) {
    Matcher digits = NUMBER.matcher(text.value(attribute));
    return digits.matches() ? Integer.parseInt(digits.group(1)) : 0;
  }
}
