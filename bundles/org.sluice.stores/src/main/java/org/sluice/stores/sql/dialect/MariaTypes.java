package org.sluice.stores.sql.dialect;

import java.util.Locale;
import org.sluice.engine.store.ColumnType;
import org.sluice.engine.store.ValueKind;

/** Reads and writes MariaDB's declarations of column types. */
final class MariaTypes {
  /** A row holds 65,535 bytes of VARCHAR in all, at four for each character. */
  private static final int LONGEST_VARCHAR = 1000;

  private static final int LONGEST_CHAR = 255;
  private static final int WIDEST_DECIMAL = 65;
  private static final int MOST_DECIMALS = 30;

  private MariaTypes() {}

  static ColumnType parse(String declaration) {
    ColumnType type = TypeNames.parse(Maria.NAME, declaration, 0);
    String name = declaration.toLowerCase(Locale.ROOT);
    if (name.equals("tinyint(1)") || name.equals("bit(1)")) {
      return TypeNames.as(ValueKind.BOOLEAN, 0, type);
    }
    if (name.matches("bit\\(.*|geom.*|(multi)?(point|linestring|polygon)")) {
      return TypeNames.as(ValueKind.BINARY, 0, type);
    }
    return name.startsWith("timestamp") ? TypeNames.as(ValueKind.INSTANT, 0, type) : type;
  }

  /** A query's result does not say enough of a long text or an enum to declare it again. */
  static boolean isComplete(ColumnType type) {
    return !type.declaration().matches("(?i)varchar|varbinary|enum|set|null");
  }

  /** A TIMESTAMP would end in 2038, so an instant is kept as a DATETIME in UTC. */
  static String declare(ColumnType type) {
    int size = type.size();
    return switch (type.kind()) {
      case TEXT -> size > 0 && size <= LONGEST_VARCHAR ? "VARCHAR(" + size + ")" : "LONGTEXT";
      case PADDED_TEXT -> size > 0 && size <= LONGEST_CHAR ? "CHAR(" + size + ")" : "LONGTEXT";
      case INTEGER -> TypeNames.integer(type);
      case DECIMAL -> "DECIMAL" + TypeNames.digits(type, WIDEST_DECIMAL, MOST_DECIMALS);
      case FLOAT -> size == TypeNames.SINGLE_DIGITS ? "FLOAT" : "DOUBLE";
      case BINARY -> "LONGBLOB";
      case TIME -> "TIME" + TypeNames.fraction(type);
      case TIMESTAMP, INSTANT -> "DATETIME" + TypeNames.fraction(type);
      case UUID -> "CHAR(36)";
      case BOOLEAN, DATE, JSON -> type.kind().name();
      case OTHER, VARYING -> "LONGTEXT";
    };
  }

  static long mostBytes(ColumnType type) {
    return switch (type.declaration()) {
      case "tinytext", "tinyblob" -> (1 << 8) - 1;
      case "text", "blob" -> (1 << 16) - 1;
      case "mediumtext", "mediumblob" -> (1 << 24) - 1;
      default -> Long.MAX_VALUE;
    };
  }
}
