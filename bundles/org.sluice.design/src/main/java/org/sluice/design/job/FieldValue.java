package org.sluice.design.job;

import java.util.List;
import java.util.regex.Pattern;
import org.sluice.lang.catalog.AttributeKind;
import org.sluice.lang.edit.StatementText;
import org.sluice.lang.edit.UnwritableException;
import org.sluice.lang.lexer.Lexer;

/**
 * Where a field's value comes from.
 *
 * @param text as the script spells it
 */
public record FieldValue(Kind kind, String text) {
  /** What a source's file or table holds. */
  public static final FieldValue STORED = new FieldValue(Kind.STORED, "");

  /** A random value of the field's type. */
  public static final FieldValue RANDOM = new FieldValue(Kind.GENERATED, "RANDOM");

  static final List<AttributeKind> ATTRIBUTES =
      List.of(
          AttributeKind.IF,
          AttributeKind.SET,
          AttributeKind.ROWID,
          AttributeKind.RANDOM,
          AttributeKind.MIN_SIZE,
          AttributeKind.MAX_SIZE);

  private static final Pattern MAY_BE_ATTRIBUTE = Pattern.compile("(?i)IF|SET|ROWID|RANDOM");

  /** The ways to give a value. */
  public enum Kind {
    STORED,
    /** Another field's name. */
    COPY,
    EXPRESSION,
    /** {@code IF c THEN a ELSE b} */
    CONDITION,
    /** {@code SET=...}, from a file, a table or a list. */
    SET,
    /** {@code ROWID="1,1"}, or {@code RANDOM} with any lengths. */
    GENERATED
  }

  public static FieldValue copy(String reference) {
    return new FieldValue(Kind.COPY, reference);
  }

  /** Tells the kind from the text. Its syntax is checked when a field takes it. */
  public static FieldValue of(String text) {
    String value = text.strip();
    if (isReference(value)) {
      return copy(value);
    }
    return MAY_BE_ATTRIBUTE.matcher(value).lookingAt()
        ? ofAttributes(value)
        : new FieldValue(Kind.EXPRESSION, value);
  }

  static FieldValue ofAttributes(String text) {
    StatementText field = StatementText.of(inField(", " + text));
    if (field.has(AttributeKind.IF) || field.has(AttributeKind.SET)) {
      return new FieldValue(field.has(AttributeKind.IF) ? Kind.CONDITION : Kind.SET, text);
    }
    return new FieldValue(
        field.items(ATTRIBUTES).isEmpty() ? Kind.EXPRESSION : Kind.GENERATED, text);
  }

  /** Whether text is a field's name, with or without an alias. */
  static boolean isReference(String text) {
    return Lexer.isName(RecordField.nameIn(text)) && Lexer.isName("_" + text.replace('.', '_'));
  }

  /** Gives a field this value under a name, in the place of the one that it has. */
  StatementText into(StatementText field, String name) {
    StatementText bare = field.without(ATTRIBUTES);
    return switch (kind) {
      case STORED -> bare.withSubject(name);
      case COPY, EXPRESSION -> {
        boolean plain =
            name.isEmpty() || (kind == Kind.COPY && RecordField.nameIn(text).equals(name));
        yield bare.withSubject((plain ? "" : name + "=") + checked("=", 1));
      }
      case CONDITION, SET, GENERATED ->
          bare.withSubject(name).withItem(AttributeKind.SET, checked(", ", Integer.MAX_VALUE));
    };
  }

  /** Makes sure that the text is a value and nothing more, such as a {@code CLEAR} after it. */
  private String checked(String joint, int mostItems) {
    if (text.isEmpty()) {
      throw new UnwritableException("Give the field a value.");
    }
    StatementText field = StatementText.checked(inField(joint + text));
    if (field.itemCount() > mostItems || field.without(ATTRIBUTES).itemCount() > 1) {
      throw new UnwritableException("Give one value, without other attributes after it.");
    }
    return text;
  }

  private static String inField(String rest) {
    return "/FIELD=(VALUE" + rest + ")";
  }
}
