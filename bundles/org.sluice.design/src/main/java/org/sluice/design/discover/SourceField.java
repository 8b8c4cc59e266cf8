package org.sluice.design.discover;

import org.jspecify.annotations.Nullable;
import org.sluice.engine.plan.DataType;
import org.sluice.engine.plan.ValueType;

/**
 * A field of a discovered layout.
 *
 * @param column its heading, column or path in the source; null if it is known by its place alone
 * @param position from 1: a field's number, or in fixed columns its first column
 * @param size null where there is no limit
 * @param precision the decimals that the source declares
 * @param sourceType what the source itself calls its type; empty if it has none
 */
public record SourceField(
    String name,
    @Nullable String column,
    ValueType type,
    int position,
    @Nullable Integer size,
    @Nullable Integer precision,
    String sourceType,
    boolean personal) {

  static SourceField text(String name, @Nullable String column, int position) {
    return new SourceField(name, column, ValueType.TEXT, position, null, null, "", false);
  }

  /** What the user knows it as. */
  public String heading() {
    return column == null || column.isBlank() ? name : column;
  }

  public SourceField withName(String other) {
    return new SourceField(other, column, type, position, size, precision, sourceType, personal);
  }

  /** Only a number keeps its decimals. */
  public SourceField withType(ValueType other) {
    Integer decimals =
        other.dataType() == DataType.NUMERIC || other.dataType() == DataType.CURRENCY
            ? precision
            : null;
    return new SourceField(name, column, other, position, size, decimals, sourceType, personal);
  }

  public SourceField withPlace(int otherPosition, @Nullable Integer otherSize) {
    return new SourceField(
        name, column, type, otherPosition, otherSize, precision, sourceType, personal);
  }

  public SourceField withPersonal(boolean marked) {
    return new SourceField(name, column, type, position, size, precision, sourceType, marked);
  }

  SourceField withSourceType(String declaration, @Nullable Integer decimals) {
    return new SourceField(name, column, type, position, size, decimals, declaration, personal);
  }
}
