package org.sluice.stores.sql.write;

import static java.util.Objects.requireNonNullElse;

import java.sql.SQLException;
import java.util.List;
import java.util.StringJoiner;
import java.util.TreeSet;
import org.sluice.engine.plan.Source;
import org.sluice.engine.store.ColumnType;
import org.sluice.engine.store.TargetColumn;
import org.sluice.engine.store.ValueKind;
import org.sluice.engine.store.WriteRequest;
import org.sluice.stores.sql.dialect.Dialect;
import org.sluice.stores.sql.dialect.TypeNames;
import org.sluice.stores.value.ValueKinds;

/** The columns of a table that is to be created. */
final class Definitions {
  private Definitions() {}

  /**
   * The text between the parentheses of {@code CREATE TABLE}.
   *
   * @param sized whether texts keep the sizes of the columns that they are copied from
   */
  static String of(List<WriteRequest> sections, Dialect dialect, boolean sized)
      throws SQLException {
    var names = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
    var definitions = new StringJoiner(", ");
    for (WriteRequest section : sections) {
      for (TargetColumn column : section.columns()) {
        if (names.add(column.name())) {
          definitions.add(
              dialect.link().quote(column.name()) + " " + declaration(column, dialect, sized));
        }
      }
    }
    return definitions.toString();
  }

  private static String declaration(TargetColumn column, Dialect dialect, boolean sized)
      throws SQLException {
    List<ColumnType> copied =
        column.origins().stream().map(TargetColumn.Origin::type).distinct().toList();
    ValueKind kind = ValueKinds.of(column);
    boolean text = kind == ValueKind.TEXT || kind == ValueKind.PADDED_TEXT;
    if ((text && !sized)
        || copied.size() != 1
        || copied.getFirst().dialect().isEmpty()
        || copied.getFirst().kind() != kind) {
      return dialect.declare(ofField(column, kind));
    }
    ColumnType type = copied.getFirst();
    if (type.dialect().equals(dialect.name()) && dialect.knows(type)) {
      return type.declaration();
    }
    return dialect.declare(
        kind == ValueKind.VARYING
            ? ofField(column, TypeNames.isBinary(type) ? ValueKind.BINARY : kind)
            : type);
  }

  private static ColumnType ofField(TargetColumn column, ValueKind known) {
    ValueKind kind = known == ValueKind.VARYING ? ValueKinds.of(column.field().type()) : known;
    int size = requireNonNullElse(column.placement().size(), 0);
    Integer decimals =
        column.field().source() instanceof Source.Derived derived ? derived.precision() : null;
    if (kind == ValueKind.DECIMAL && decimals != null) {
      return new ColumnType(kind, "", "", size > decimals ? size : 0, decimals);
    }
    boolean wide = kind == ValueKind.INTEGER && size > TypeNames.BIGINT_DIGITS;
    return new ColumnType(
        kind, "", "", wide ? size : 0, ValueKinds.isTemporal(kind) ? TypeNames.MICROSECONDS : 0);
  }
}
