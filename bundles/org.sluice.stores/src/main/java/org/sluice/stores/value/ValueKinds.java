package org.sluice.stores.value;

import java.util.List;
import org.sluice.engine.batch.Moments;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.plan.DataType;
import org.sluice.engine.plan.ValueType;
import org.sluice.engine.store.TargetColumn;
import org.sluice.engine.store.ValueKind;

/** How the kinds of stores' values relate to the types of fields. */
public final class ValueKinds {
  private static final ValueKind[] BY_ORDINAL = ValueKind.values();
  private static final ValueType DATE = ValueType.of(DataType.ISO_DATE);
  private static final ValueType TIME = ValueType.of(DataType.ISO_TIME);
  private static final ValueType TIMESTAMP = ValueType.of(DataType.ISO_TIMESTAMP);

  private ValueKinds() {}

  public static boolean isNumber(ValueKind kind) {
    return kind == ValueKind.INTEGER || kind == ValueKind.DECIMAL || kind == ValueKind.FLOAT;
  }

  public static boolean isTemporal(ValueKind kind) {
    return kind == ValueKind.DATE || kind == ValueKind.TIME || isTimestamp(kind);
  }

  /** With a zone or without. */
  public static boolean isTimestamp(ValueKind kind) {
    return kind == ValueKind.TIMESTAMP || kind == ValueKind.INSTANT;
  }

  /** The type that spells a temporal kind as the kind itself does. */
  public static ValueType isoType(ValueKind kind) {
    return kind == ValueKind.DATE ? DATE : kind == ValueKind.TIME ? TIME : TIMESTAMP;
  }

  /** The kind that a field's type states. */
  public static ValueKind of(ValueType type) {
    return switch (type.kind()) {
      case NUMBER ->
          type.dataType() == DataType.WHOLE_NUMBER ? ValueKind.INTEGER : ValueKind.DECIMAL;
      case DATE -> ValueKind.DATE;
      case TIME -> ValueKind.TIME;
      case TIMESTAMP -> ValueKind.TIMESTAMP;
      case CONDITION -> ValueKind.BOOLEAN;
      case TEXT ->
          switch (type.dataType()) {
            case BOOLEAN -> ValueKind.BOOLEAN;
            case BINARY -> ValueKind.BINARY;
            default -> ValueKind.TEXT;
          };
    };
  }

  /**
   * The kind of a column's values: that of the columns that it copies, where they agree with each
   * other and with the field's type, else the one that the type states. It is {@link
   * ValueKind#VARYING} if tags decide.
   */
  public static ValueKind of(TargetColumn column) {
    ValueKind stated = of(column.field().type());
    List<ValueKind> copied =
        column.origins().stream().map(origin -> origin.type().kind()).distinct().toList();
    return copied.size() == 1 ? copied(copied.getFirst(), stated) : stated;
  }

  /** The kind in a {@linkplain RecordBatch#tags tag} that is not NULL. */
  public static ValueKind ofTag(Texts tags, int row) {
    return BY_ORDINAL[tags.data()[tags.start(row)]];
  }

  /** Whether a moment is no more than a date. */
  public static boolean isMidnight(Moments moments, int row) {
    return moments.second(row) % Moments.SECONDS_PER_DAY == 0 && moments.nano(row) == 0;
  }

  /** A copied value keeps its own kind, unless its field states one of another family. */
  static ValueKind copied(ValueKind own, ValueKind stated) {
    boolean agrees =
        stated == ValueKind.TEXT
            || own == ValueKind.VARYING
            || (isNumber(own) && isNumber(stated))
            || (isTimestamp(own) && (isTimestamp(stated) || stated == ValueKind.DATE));
    return agrees ? own : stated;
  }
}
