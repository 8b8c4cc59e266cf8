package org.sluice.stores.sql.dialect;

import java.math.BigInteger;
import java.util.Locale;
import java.util.Map;
import java.util.UUID;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.sluice.engine.store.ColumnType;
import org.sluice.engine.store.ValueKind;
import org.sluice.stores.value.ValueKinds;

/** What the declarations of the built-in servers mean. */
public final class TypeNames {
  /** The size of a FLOAT of four bytes. One of eight has none. */
  public static final int SINGLE_DIGITS = 6;

  public static final int BIGINT_DIGITS = 19;
  public static final int MICROSECONDS = 6;
  static final int SMALLINT_DIGITS = 5;
  static final int INTEGER_DIGITS = 10;

  private static final Pattern PARAMETERS =
      Pattern.compile("\\(\\s*(\\d{1,9})\\s*(?:,\\s*(-?\\d{1,4})\\s*)?\\)");
  private static final Map<Integer, Integer> BITS_BY_DIGITS =
      Map.of(3, 8, SMALLINT_DIGITS, 16, 7, 24, INTEGER_DIGITS, 32);

  private TypeNames() {}

  /** Whether a type is meant for binary data, even if it can hold anything. */
  public static boolean isBinary(ColumnType type) {
    return parse("", type.declaration(), 0).kind() == ValueKind.BINARY;
  }

  /** Whether a whole number lies in the range of an INTEGER type. */
  public static Predicate<BigInteger> range(ColumnType type) {
    BigInteger largest = largest(type);
    BigInteger smallest = isUnsigned(type.declaration()) ? BigInteger.ZERO : largest.not();
    return value -> value.compareTo(smallest) >= 0 && value.compareTo(largest) <= 0;
  }

  /** The largest value of an INTEGER type. */
  public static BigInteger largest(ColumnType type) {
    boolean unsigned = isUnsigned(type.declaration());
    int bits = BITS_BY_DIGITS.getOrDefault(type.size() - (unsigned ? 1 : 0), Long.SIZE);
    return BigInteger.TWO.pow(unsigned ? bits : bits - 1).subtract(BigInteger.ONE);
  }

  /**
   * Reads a declaration. The size of an unsigned integer is that of a signed one that could hold
   * it.
   *
   * @param decimalsOfSeconds those of a time that states none
   */
  public static ColumnType parse(String dialect, String declaration, int decimalsOfSeconds) {
    String name =
        declaration.toLowerCase(Locale.ROOT).replaceAll("(?s)\\s*\\(.*\\)| unsigned| zerofill", "");
    Matcher parameters = PARAMETERS.matcher(declaration);
    boolean stated = parameters.find();
    int first = stated ? Integer.parseInt(parameters.group(1)) : 0;
    int second = stated && parameters.group(2) != null ? Integer.parseInt(parameters.group(2)) : 0;
    ValueKind kind = kind(name);
    int size =
        switch (kind) {
          case INTEGER -> integerDigits(name) + (isUnsigned(declaration) ? 1 : 0);
          case FLOAT -> name.matches("real|float4?") ? SINGLE_DIGITS : 0;
          case TEXT, PADDED_TEXT, BINARY, DECIMAL -> first;
          case BOOLEAN, DATE, TIME, TIMESTAMP, INSTANT, UUID, JSON, OTHER, VARYING -> 0;
        };
    boolean hasSeconds = ValueKinds.isTemporal(kind) && kind != ValueKind.DATE;
    int scale = hasSeconds ? (stated ? first : decimalsOfSeconds) : second;
    return new ColumnType(kind, dialect, declaration, size, scale);
  }

  static ColumnType as(ValueKind kind, int size, ColumnType type) {
    return new ColumnType(kind, type.dialect(), type.declaration(), size, type.scale());
  }

  /** The declaration of an INTEGER type in standard SQL. */
  static String integer(ColumnType type) {
    int digits = type.size() == 0 ? BIGINT_DIGITS : type.size();
    if (digits > INTEGER_DIGITS) {
      return digits > BIGINT_DIGITS ? "DECIMAL(" + digits + ")" : "BIGINT";
    }
    return digits > SMALLINT_DIGITS ? "INTEGER" : "SMALLINT";
  }

  /** A DECIMAL's parameters, on a server where it must have them. */
  static String digits(ColumnType type, int widest, int spareDecimals) {
    int decimals =
        type.size() == 0 && type.scale() == 0 ? spareDecimals : Math.max(type.scale(), 0);
    int size = type.size() == 0 ? widest : type.size() - Math.min(type.scale(), 0);
    return "(" + Math.min(size, widest) + "," + decimals + ")";
  }

  /** A time's parameter, on a server that keeps microseconds. */
  static String fraction(ColumnType type) {
    return "(" + Math.min(type.scale(), MICROSECONDS) + ")";
  }

  private static boolean isUnsigned(String declaration) {
    return declaration.toLowerCase(Locale.ROOT).contains("unsigned");
  }

  private static int integerDigits(String name) {
    return switch (name) {
      case "tinyint" -> 3;
      case "smallint", "int2" -> SMALLINT_DIGITS;
      case "mediumint" -> 7;
      case "integer", "int", "int4" -> INTEGER_DIGITS;
      default -> BIGINT_DIGITS;
    };
  }

  private static ValueKind kind(String name) {
    return switch (name) {
      case "text", "varchar", "character varying", "tinytext", "mediumtext", "longtext" ->
          ValueKind.TEXT;
      case "char", "character", "bpchar", "nchar" -> ValueKind.PADDED_TEXT;
      case "tinyint", "smallint", "mediumint", "int", "integer", "bigint", "int2", "int4", "int8" ->
          ValueKind.INTEGER;
      case "numeric", "decimal" -> ValueKind.DECIMAL;
      case "real", "float", "float4", "float8", "double", "double precision" -> ValueKind.FLOAT;
      case "boolean", "bool" -> ValueKind.BOOLEAN;
      case "bytea", "binary", "varbinary", "tinyblob", "blob", "mediumblob", "longblob" ->
          ValueKind.BINARY;
      case "date" -> ValueKind.DATE;
      case "time", "time without time zone" -> ValueKind.TIME;
      case "datetime", "timestamp", "timestamp without time zone" -> ValueKind.TIMESTAMP;
      case "timestamptz", "timestamp with time zone" -> ValueKind.INSTANT;
      case "uuid" -> ValueKind.UUID;
      case "json", "jsonb" -> ValueKind.JSON;
      default -> ValueKind.OTHER;
    };
  }
}
