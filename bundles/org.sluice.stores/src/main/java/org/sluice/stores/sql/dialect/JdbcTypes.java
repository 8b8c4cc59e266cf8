package org.sluice.stores.sql.dialect;

import java.math.BigDecimal;
import java.sql.DatabaseMetaData;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.sql.Types;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.batch.Numbers;
import org.sluice.engine.store.ColumnType;
import org.sluice.engine.store.ValueKind;
import org.sluice.stores.sql.jdbc.Link;
import org.sluice.stores.value.ValueKinds;

/** Types and values as JDBC itself knows them. */
public final class JdbcTypes {
  private static final int LONGEST_SIZE = 65_535;
  private static final int WIDEST_DECIMAL = 38;
  private static final int SPARE_DECIMALS = 10;

  private JdbcTypes() {}

  /**
   * The Java value of one that is spelt as its kind says.
   *
   * @throws IllegalArgumentException if it is not, or else a {@link DateTimeException}
   */
  public static Object parse(ValueKind kind, String value) {
    return switch (kind) {
      case TEXT, PADDED_TEXT, JSON, OTHER, VARYING -> value;
      case INTEGER ->
          value.length() <= Numbers.SMALL_DIGITS ? Long.valueOf(value) : new BigDecimal(value);
      case DECIMAL -> new BigDecimal(value);
      case FLOAT -> Double.valueOf(value);
      case BOOLEAN -> Boolean.valueOf(value);
      case BINARY -> HexFormat.of().parseHex(value);
      case DATE -> LocalDate.parse(value);
      case TIME -> LocalTime.parse(value);
      case TIMESTAMP -> LocalDateTime.parse(value.replace(' ', 'T'));
      case INSTANT -> LocalDateTime.parse(value.replace(' ', 'T')).atOffset(ZoneOffset.UTC);
      case UUID -> java.util.UUID.fromString(value).toString();
    };
  }

  static @Nullable Object fetch(ResultSet row, int column, ValueKind kind) throws SQLException {
    return switch (kind) {
      case TEXT, PADDED_TEXT, JSON, UUID, OTHER, VARYING -> row.getString(column);
      case INTEGER, DECIMAL -> row.getBigDecimal(column);
      case FLOAT, BOOLEAN -> row.getObject(column);
      case BINARY -> row.getBytes(column);
      case DATE -> row.getObject(column, LocalDate.class);
      case TIME -> row.getObject(column, LocalTime.class);
      case TIMESTAMP -> row.getObject(column, LocalDateTime.class);
      case INSTANT -> row.getObject(column, OffsetDateTime.class);
    };
  }

  /** The type of a result's column, by its JDBC code. */
  static ColumnType of(String dialect, ResultSetMetaData result, int column) throws SQLException {
    String name = result.getColumnTypeName(column);
    int code = result.getColumnType(column);
    ValueKind kind = name.equalsIgnoreCase("uuid") ? ValueKind.UUID : kind(code);
    int precision = result.getPrecision(column);
    int scale = result.getScale(column);
    boolean sized = precision > 0 && precision <= LONGEST_SIZE;
    if (kind == ValueKind.DECIMAL && sized && scale >= 0) {
      return new ColumnType(
          kind, dialect, name + "(" + precision + "," + scale + ")", precision, scale);
    }
    if (sized && name.matches("(?i).*(char|binary|raw).*") && code != Types.ARRAY) {
      return new ColumnType(kind, dialect, name + "(" + precision + ")", precision, 0);
    }
    if (kind != ValueKind.DATE && ValueKinds.isTemporal(kind)) {
      return new ColumnType(
          kind, dialect, name.replaceFirst("^\\w+", "$0(" + scale + ")"), 0, scale);
    }
    return new ColumnType(kind, dialect, name, digits(code), 0);
  }

  /** The first of the driver's own types that suits. */
  static String declare(ColumnType type, DatabaseMetaData metadata) throws SQLException {
    var names = new HashMap<Integer, String>();
    Link.all(
            metadata.getTypeInfo(),
            row -> Map.entry(row.getInt("DATA_TYPE"), row.getString("TYPE_NAME")))
        .forEach(entry -> names.putIfAbsent(entry.getKey(), entry.getValue()));
    for (int code : codes(type)) {
      String name = names.get(code);
      if (name != null) {
        return name + parameters(code, type);
      }
    }
    throw new SQLException(
        "the server has no type for " + type.kind() + " values; create the table first");
  }

  static int code(ValueKind kind) {
    return codes(new ColumnType(kind, "", "", 1, 0)).getFirst();
  }

  private static ValueKind kind(int code) {
    return switch (code) {
      case Types.CHAR, Types.NCHAR -> ValueKind.PADDED_TEXT;
      case Types.VARCHAR,
          Types.NVARCHAR,
          Types.LONGVARCHAR,
          Types.LONGNVARCHAR,
          Types.CLOB,
          Types.NCLOB ->
          ValueKind.TEXT;
      case Types.TINYINT, Types.SMALLINT, Types.INTEGER, Types.BIGINT -> ValueKind.INTEGER;
      case Types.NUMERIC, Types.DECIMAL -> ValueKind.DECIMAL;
      case Types.REAL, Types.FLOAT, Types.DOUBLE -> ValueKind.FLOAT;
      case Types.BIT, Types.BOOLEAN -> ValueKind.BOOLEAN;
      case Types.BINARY, Types.VARBINARY, Types.LONGVARBINARY, Types.BLOB -> ValueKind.BINARY;
      case Types.DATE -> ValueKind.DATE;
      case Types.TIME -> ValueKind.TIME;
      case Types.TIMESTAMP -> ValueKind.TIMESTAMP;
      case Types.TIMESTAMP_WITH_TIMEZONE -> ValueKind.INSTANT;
      default -> ValueKind.OTHER;
    };
  }

  private static int digits(int code) {
    return switch (code) {
      case Types.TINYINT, Types.SMALLINT -> TypeNames.SMALLINT_DIGITS;
      case Types.INTEGER -> TypeNames.INTEGER_DIGITS;
      case Types.BIGINT -> TypeNames.BIGINT_DIGITS;
      case Types.REAL -> TypeNames.SINGLE_DIGITS;
      default -> 0;
    };
  }

  private static List<Integer> codes(ColumnType type) {
    boolean sized = type.size() > 0;
    return switch (type.kind()) {
      case TEXT, PADDED_TEXT, UUID, JSON, OTHER, VARYING ->
          sized
              ? List.of(Types.NVARCHAR, Types.VARCHAR)
              : List.of(Types.LONGNVARCHAR, Types.CLOB, Types.LONGVARCHAR);
      case INTEGER ->
          List.of(
              type.size() > TypeNames.BIGINT_DIGITS ? Types.NUMERIC : Types.BIGINT, Types.NUMERIC);
      case DECIMAL -> List.of(Types.NUMERIC, Types.DECIMAL);
      case FLOAT -> List.of(Types.DOUBLE, Types.FLOAT);
      case BOOLEAN -> List.of(Types.BOOLEAN, Types.BIT);
      case BINARY -> List.of(Types.BLOB, Types.LONGVARBINARY);
      case DATE -> List.of(Types.DATE, Types.TIMESTAMP);
      case TIME -> List.of(Types.TIME);
      case TIMESTAMP -> List.of(Types.TIMESTAMP);
      case INSTANT -> List.of(Types.TIMESTAMP_WITH_TIMEZONE, Types.TIMESTAMP);
    };
  }

  private static String parameters(int code, ColumnType type) {
    return switch (code) {
      case Types.NVARCHAR, Types.VARCHAR -> "(" + type.size() + ")";
      case Types.NUMERIC, Types.DECIMAL -> TypeNames.digits(type, WIDEST_DECIMAL, SPARE_DECIMALS);
      case Types.TIME -> "(" + type.scale() + ")";
      default -> "";
    };
  }
}
