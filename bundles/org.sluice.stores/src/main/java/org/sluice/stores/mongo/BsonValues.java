package org.sluice.stores.mongo;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.bson.BsonBinary;
import org.bson.BsonBoolean;
import org.bson.BsonDouble;
import org.bson.BsonNull;
import org.bson.BsonType;
import org.bson.BsonValue;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.batch.BadValue;
import org.sluice.engine.batch.Bytes;
import org.sluice.engine.batch.Moments;
import org.sluice.engine.batch.Numbers;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.eval.Ciphertexts;
import org.sluice.engine.eval.Node;
import org.sluice.engine.eval.Scope;
import org.sluice.engine.plan.Kind;
import org.sluice.engine.plan.StoreKind;
import org.sluice.engine.store.TargetColumn;
import org.sluice.engine.store.ValueKind;
import org.sluice.stores.path.Unicode;
import org.sluice.stores.value.ColumnValues;
import org.sluice.stores.value.ValueKinds;

/** One thread's column of a target, each value as its BSON type in a byte and then its bytes. */
final class BsonValues {
  /** The digits of SQL's {@code INTEGER}. */
  private static final int INT32_DIGITS = 10;

  private final ColumnValues values;
  private final BsonType usual;
  private final boolean matched;
  private final boolean untyped;
  private final boolean wide;
  private final @Nullable Texts bsonTags;
  private final Readings readings = new Readings();
  private final Node<Texts> node;

  /**
   * @param usual the type that the target has at the column's path; NULL if there is no telling
   * @param matched whether the value must equal one in the target, and so needs its type
   */
  BsonValues(TargetColumn column, BsonType usual, boolean matched, Scope scope) {
    List<TargetColumn.Origin> origins = column.origins();
    this.values = new ColumnValues(column, scope);
    this.usual = keepingCiphertext(usual, column, scope.lineage().ciphertexts());
    this.matched = matched;
    this.untyped = origins.isEmpty();
    this.wide =
        origins.stream()
            .anyMatch(
                origin ->
                    origin.type().kind() == ValueKind.INTEGER
                        && origin.type().size() > INT32_DIGITS);
    this.bsonTags =
        origins.stream().allMatch(origin -> origin.store() == StoreKind.MONGODB)
            ? values.tags()
            : null;
    this.node = values.map(new Texts(), this::put);
  }

  /** NULL stays so. */
  Node<Texts> node() {
    return node;
  }

  /** Whether a NULL is a copy of a path that its document did not have. */
  boolean wasMissing(int row) {
    return bsonTags != null && bsonTags.isNull(row);
  }

  /** Whether a NULL is a copy of a BSON null. */
  boolean wasNull(int row) {
    return bsonTags != null && !bsonTags.isNull(row);
  }

  /** A double would drop a ciphertext's final zeros, and any number its leading ones. */
  private static BsonType keepingCiphertext(
      BsonType usual, TargetColumn column, Ciphertexts ciphertexts) {
    Kind stored =
        ValueKinds.isNumber(BsonSpelling.kindOf(usual))
            ? Kind.NUMBER
            : usual == BsonType.DATE_TIME ? Kind.TIMESTAMP : Kind.TEXT;
    ciphertexts.checkStoredAs(stored, column.field(), "the path " + column.name());
    return usual == BsonType.DOUBLE && ciphertexts.mustStayWhole(column.field())
        ? BsonType.DECIMAL128
        : usual;
  }

  private void put(int row, Texts out) {
    if (bsonTags != null && !bsonTags.isNull(row)) {
      copy(bsonTags, row, out);
      return;
    }
    ValueKind kind = matched && usual == BsonType.STRING ? ValueKind.TEXT : values.kind(row);
    Optional<BsonValue> typed = typed(kind, row);
    if (typed.isPresent()) {
      put(typed.get(), row, out);
    } else {
      string(row, out);
    }
  }

  private void copy(Texts tags, int row, Texts out) {
    int type = tags.start(row) + DocumentParser.TYPE_IN_TAG;
    if (tags.data()[type] != BsonType.STRING.getValue()) {
      out.put(row, tags.data(), type, tags.end(row));
    } else {
      string(row, out);
    }
  }

  /** None for a string. */
  private Optional<BsonValue> typed(ValueKind kind, int row) {
    return switch (kind) {
      case INTEGER, DECIMAL, FLOAT -> Optional.of(number(kind, row));
      case DATE, TIMESTAMP, INSTANT -> Optional.of(date(kind, row));
      case BOOLEAN -> Optional.of(BsonBoolean.valueOf(values.bool(row)));
      case BINARY -> Optional.of(new BsonBinary(values.bytes(row)));
      case UUID -> readings.as(BsonType.BINARY, values.texts().string(row));
      case TEXT, PADDED_TEXT, TIME, JSON, OTHER, VARYING ->
          (matched || untyped) && usual != BsonType.STRING && usual != BsonType.NULL
              ? readings.as(usual, values.texts().string(row))
              : Optional.empty();
    };
  }

  private BsonValue number(ValueKind kind, int row) {
    if (values.isNonFinite(row)) {
      return new BsonDouble(Double.parseDouble(values.texts().string(row)));
    }
    Numbers number = values.number(row);
    if (number.isNull(row)) {
      return BsonNull.VALUE;
    }
    BsonType own =
        kind == ValueKind.FLOAT ? BsonType.DOUBLE : wide ? BsonType.INT64 : BsonType.NULL;
    return Readings.number(
            number.decimal(row), ValueKinds.isNumber(BsonSpelling.kindOf(usual)) ? usual : own)
        .orElseThrow(
            () ->
                BadValue.unfit(
                    values.texts(), row, "has more than the 34 digits that MongoDB keeps"));
  }

  private BsonValue date(ValueKind kind, int row) {
    Moments moment = values.moment(row, kind);
    return moment.isNull(row)
        ? BsonNull.VALUE
        : Readings.date(moment, row)
            .orElseThrow(
                () ->
                    BadValue.unfit(
                        values.texts(), row, "is finer than the milliseconds that MongoDB keeps"));
  }

  private void string(int row, Texts out) {
    Texts texts = values.texts();
    Unicode.require(texts, row);
    int at = out.reserve(1L + Integer.BYTES + texts.length(row) + 1);
    byte[] data = out.data();
    data[at] = (byte) BsonType.STRING.getValue();
    Bytes.putWord(data, at + 1, texts.length(row) + 1L);
    at = texts.copyTo(row, data, at + 1 + Integer.BYTES);
    data[at] = 0;
    out.finish(row, at + 1);
  }

  private static void put(BsonValue value, int row, Texts out) {
    int at =
        out.reserve(
            1L + 2 * Long.BYTES + (value.isBinary() ? value.asBinary().getData().length : 0));
    ByteBuffer bytes = ByteBuffer.wrap(out.data()).order(ByteOrder.LITTLE_ENDIAN).position(at);
    bytes.put((byte) value.getBsonType().getValue());
    switch (value.getBsonType()) {
      case INT32 -> bytes.putInt(value.asInt32().getValue());
      case INT64 -> bytes.putLong(value.asInt64().getValue());
      case DOUBLE -> bytes.putDouble(value.asDouble().getValue());
      case DECIMAL128 ->
          bytes
              .putLong(value.asDecimal128().getValue().getLow())
              .putLong(value.asDecimal128().getValue().getHigh());
      case DATE_TIME -> bytes.putLong(value.asDateTime().getValue());
      case BOOLEAN -> bytes.put((byte) (value.asBoolean().getValue() ? 1 : 0));
      case OBJECT_ID -> bytes.put(value.asObjectId().getValue().toByteArray());
      case BINARY ->
          bytes
              .putInt(value.asBinary().getData().length)
              .put(value.asBinary().getType())
              .put(value.asBinary().getData());
      default -> {
        // A null is its type alone.
      }
    }
    out.finish(row, bytes.position());
  }
}
