package org.sluice.design.job;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.plan.DataType;
import org.sluice.engine.plan.Kind;
import org.sluice.lang.catalog.AttributeKind;
import org.sluice.lang.catalog.TypeName;
import org.sluice.lang.edit.FieldNames;
import org.sluice.lang.edit.Quoting;
import org.sluice.lang.edit.StatementText;
import org.sluice.lang.edit.UnwritableException;
import org.sluice.lang.lexer.Lexer;

/**
 * What a {@code /FIELD} states. A text is empty where it states nothing.
 *
 * @param name without an alias; empty for a bare expression
 * @param type null for that of the value
 * @param size a width, or a width and decimals as in {@code 10.2}
 * @param column its name or path outside, as in {@code CDEF}
 * @param clear whether a personal value may leave through it unprotected
 */
public record FieldDefinition(
    String name,
    FieldValue value,
    @Nullable DataType type,
    String position,
    String size,
    String precision,
    String column,
    boolean personal,
    boolean clear) {

  public static FieldDefinition of(String name, FieldValue value) {
    return new FieldDefinition(name, value, null, "", "", "", "", false, false);
  }

  public FieldDefinition withName(String other) {
    return new FieldDefinition(
        other, value, type, position, size, precision, column, personal, clear);
  }

  public FieldDefinition withValue(FieldValue other) {
    return new FieldDefinition(
        name, other, type, position, size, precision, column, personal, clear);
  }

  public FieldDefinition withType(@Nullable DataType other) {
    return new FieldDefinition(
        name, value, other, position, size, precision, column, personal, clear);
  }

  public FieldDefinition withPosition(String other) {
    return new FieldDefinition(name, value, type, other, size, precision, column, personal, clear);
  }

  public FieldDefinition withSize(String other) {
    return new FieldDefinition(
        name, value, type, position, other, precision, column, personal, clear);
  }

  public FieldDefinition withPrecision(String other) {
    return new FieldDefinition(name, value, type, position, size, other, column, personal, clear);
  }

  public FieldDefinition withColumn(String other) {
    return new FieldDefinition(
        name, value, type, position, size, precision, other, personal, clear);
  }

  public FieldDefinition withPersonal(boolean other) {
    return new FieldDefinition(name, value, type, position, size, precision, column, other, clear);
  }

  public FieldDefinition withClear(boolean other) {
    return new FieldDefinition(
        name, value, type, position, size, precision, column, personal, other);
  }

  static FieldDefinition of(FieldRow row, FieldValue value, List<AttributeKind> naming) {
    StatementText text = row.text();
    TypeName type = TypeName.ALL.find(text.value(AttributeKind.TYPE));
    return new FieldDefinition(
        row.name(),
        value,
        type == null ? null : type.type(),
        text.value(AttributeKind.POSITION),
        text.value(AttributeKind.SIZE),
        text.value(AttributeKind.PRECISION),
        naming.stream().filter(text::has).findFirst().map(text::typed).orElse(""),
        text.has(AttributeKind.PERSONAL),
        text.has(AttributeKind.CLEAR));
  }

  static String requireName(String name) {
    if (!Lexer.isName(name)) {
      throw new UnwritableException(FieldNames.RULE);
    }
    return name;
  }

  /** Makes a statement that says one thing say this instead, touching only what differs. */
  StatementText into(StatementText statement, FieldDefinition said, List<AttributeKind> naming) {
    StatementText text = statement;
    if (!name.equals(said.name) || !value.equals(said.value)) {
      boolean staysBare =
          name.isEmpty() && said.name.isEmpty() && value.kind() == FieldValue.Kind.EXPRESSION;
      text = value.into(text, staysBare ? name : requireName(name));
    }
    text = withNumber(text, AttributeKind.POSITION, position, "position");
    text = withNumber(text, AttributeKind.SIZE, size, "size");
    text = withNumber(text, AttributeKind.PRECISION, precision, "precision");
    if (type != said.type) {
      text = retyped(text, type);
    }
    if (!column.equals(said.column) && !naming.isEmpty()) {
      AttributeKind attribute =
          naming.stream().filter(text::has).findFirst().orElse(naming.getFirst());
      text = text.with(attribute, column.isEmpty() ? "" : Quoting.string(column));
    }
    return text.with(AttributeKind.PERSONAL, personal).with(AttributeKind.CLEAR, clear);
  }

  /** States a type, and drops the attributes that only other types have. */
  static StatementText retyped(StatementText field, @Nullable DataType type) {
    StatementText text = field.with(AttributeKind.TYPE, type == null ? "" : type.name());
    if (type != null && !type.kind().isTemporal()) {
      text = text.without(AttributeKind.FORMAT);
    }
    if (type != null && type.kind() != Kind.NUMBER) {
      text =
          text.without(List.of(AttributeKind.PRECISION, AttributeKind.MILL))
              .with(AttributeKind.SIZE, text.value(AttributeKind.SIZE).replaceFirst("\\..*", ""));
    }
    return text;
  }

  private static StatementText withNumber(
      StatementText field, AttributeKind attribute, String number, String what) {
    String digits = attribute == AttributeKind.SIZE ? "(\\d+(\\.\\d+)?)?" : "\\d*";
    if (!number.equals(field.value(attribute)) && !number.matches(digits)) {
      throw new UnwritableException("The " + what + " must be a number, or empty.");
    }
    return field.with(attribute, number);
  }
}
