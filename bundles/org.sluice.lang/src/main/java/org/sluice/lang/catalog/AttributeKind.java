package org.sluice.lang.catalog;

import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.plan.StoreKind;

/** The attributes of fields, keys, conditions and filters. */
public enum AttributeKind implements Entry {
  POSITION(Takes.NUMBER, "The field's number if it has a separator, else its first column.", "POS"),
  SEPARATOR(Takes.TEXT, "The characters between this field and its neighbours.", "SEP"),
  TYPE(Takes.TYPE, "How the value is read, compared and written."),
  SIZE(Takes.NUMBER, "The width, or width.decimals."),
  PRECISION(Takes.NUMBER, "The number of decimals; halves round away from zero."),
  FRAME(Takes.TEXT, "The quote character around the value."),
  FORMAT(Takes.TEXT, "The spelling of a date or time, such as \"%d.%m.%Y\"."),
  FILL(Takes.TEXT, "The character that pads the value to its size."),
  MILL(Takes.NOTHING, "Groups the digits of a number by thousands."),
  LEFT_ALIGN(Takes.NOTHING, "Pads the value on its right."),
  RIGHT_ALIGN(Takes.NOTHING, "Pads the value on its left."),
  IF(Takes.OWN_SYNTAX, "Chooses the value: IF condition THEN value ELSE value."),
  PERSONAL(Takes.NOTHING, "Makes it an error for this value to reach a target unprotected."),
  CLEAR(Takes.NOTHING, "Allows a personal value into this field of a target."),
  ROWID(Takes.TEXT, "Numbers the records: \"start,step\"."),
  SET(Takes.OWN_SYNTAX, "Draws the value from a set file, a table or a list in braces."),
  RANDOM(Takes.NOTHING, "A random value of the field's type."),
  MIN_SIZE(Takes.NUMBER, "The least length of a random value."),
  MAX_SIZE(Takes.NUMBER, "The greatest length of a random value."),
  CDEF(Takes.TEXT, "The heading of the field's column in a CSV file."),
  EXT_FIELD(Takes.TEXT, "The field's column in a database table."),
  ODEF(Takes.TEXT, "The field's column in a database table, like EXT_FIELD."),
  JDEF(Takes.TEXT, "The field's path in a JSON object."),
  XDEF(Takes.TEXT, "The field's path in an XML document."),
  MDEF(Takes.TEXT, "The field's path in a MongoDB document."),
  SDEF(Takes.TEXT, "The field's label and column in a spreadsheet."),

  ASCENDING(Takes.NOTHING, "Least first, which is the default.", "ASC"),
  DESCENDING(Takes.NOTHING, "Greatest first.", "DESC"),
  IGNORE_CASE(Takes.NOTHING, "Sorts upper and lower case together."),
  LOCALE(Takes.TEXT, "Sorts by the alphabet of a language, such as \"de\"."),

  TEST(Takes.CONDITION, "The condition that the name stands for."),
  CONDITION(Takes.CONDITION, "The named condition that this filter tests.");

  /** What follows an attribute's word. */
  public enum Takes {
    NOTHING,
    NUMBER,
    TEXT,
    TYPE,
    CONDITION,
    OWN_SYNTAX
  }

  public static final Vocabulary<AttributeKind> OF_FIELD =
      new Vocabulary<>(List.copyOf(EnumSet.range(POSITION, SDEF)));

  private static final Map<StatementKind, Vocabulary<AttributeKind>> BY_STATEMENT =
      Map.of(
          StatementKind.FIELD, OF_FIELD,
          StatementKind.FIELD_PREDICATE, OF_FIELD,
          StatementKind.KEY, vocabulary(DESCENDING, ASCENDING, TYPE, IGNORE_CASE, LOCALE),
          StatementKind.CONDITION, vocabulary(TEST),
          StatementKind.INCLUDE, vocabulary(CONDITION),
          StatementKind.OMIT, vocabulary(CONDITION));

  private final Takes takes;
  private final String help;
  private final @Nullable String shortName;

  AttributeKind(Takes takes, String help) {
    this(takes, help, null);
  }

  AttributeKind(Takes takes, String help, @Nullable String shortName) {
    this.takes = takes;
    this.help = help;
    this.shortName = shortName;
  }

  /** The attributes of a statement; null if it has none. */
  public static @Nullable Vocabulary<AttributeKind> of(StatementKind statement) {
    return BY_STATEMENT.get(statement);
  }

  /** Whether a word is an attribute of any statement. */
  public static boolean isKnown(String word) {
    return BY_STATEMENT.values().stream().anyMatch(attributes -> attributes.has(word));
  }

  /** Those that give a field's name outside, in a store or, without one, in a CSV file. */
  public static List<AttributeKind> naming(@Nullable StoreKind store) {
    return switch (store) {
      case null -> List.of(CDEF);
      case JSON -> List.of(JDEF);
      case XML -> List.of(XDEF);
      case XLSX, XLS -> List.of(SDEF);
      case ODBC -> List.of(EXT_FIELD, ODEF);
      case MONGODB -> List.of(MDEF);
      case RANDOM -> List.of();
    };
  }

  private static Vocabulary<AttributeKind> vocabulary(AttributeKind... attributes) {
    return new Vocabulary<>(List.of(attributes));
  }

  public Takes takes() {
    return takes;
  }

  /** How the attribute is written: {@code POSITION=n}. */
  public String usage() {
    return name()
        + switch (takes) {
          case NOTHING -> "";
          case NUMBER -> "=n";
          case TEXT -> "=\"text\"";
          case TYPE -> "=type";
          case CONDITION -> "=condition";
          case OWN_SYNTAX -> this == IF ? " condition THEN value" : "=\"path\"";
        };
  }

  @Override
  public String help() {
    return help;
  }

  @Override
  public List<String> otherNames() {
    return shortName == null ? List.of() : List.of(shortName);
  }
}
