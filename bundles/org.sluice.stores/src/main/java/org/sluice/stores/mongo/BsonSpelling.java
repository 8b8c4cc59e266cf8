package org.sluice.stores.mongo;

import java.math.BigDecimal;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.time.Instant;
import java.util.HexFormat;
import java.util.UUID;
import org.bson.BsonBinarySubType;
import org.bson.BsonType;
import org.bson.RawBsonDocument;
import org.bson.types.Decimal128;
import org.sluice.engine.batch.BadValue;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.plan.ValueType;
import org.sluice.engine.store.ValueKind;
import org.sluice.stores.value.FieldSpelling;

/** Spells BSON values, given as their bytes, as a field holds them. One thread uses an instance. */
final class BsonSpelling {
  private static final int MILLIS = 1000;
  private static final int NANOS_PER_MILLI = 1_000_000;

  private final FieldSpelling spelling;

  BsonSpelling(ValueType type) {
    this.spelling = new FieldSpelling(type);
  }

  static ValueKind kindOf(BsonType type) {
    return switch (type) {
      case STRING, SYMBOL -> ValueKind.TEXT;
      case INT32, INT64 -> ValueKind.INTEGER;
      case DECIMAL128 -> ValueKind.DECIMAL;
      case DOUBLE -> ValueKind.FLOAT;
      case BOOLEAN -> ValueKind.BOOLEAN;
      case DATE_TIME -> ValueKind.INSTANT;
      case BINARY -> ValueKind.BINARY;
      default -> ValueKind.OTHER;
    };
  }

  /** Puts a value that is neither a document nor an array, and says what it is. */
  ValueKind put(BsonType type, byte[] bytes, int start, int end, Texts out, int row) {
    if (kindOf(type) == ValueKind.TEXT) {
      int length = end - start - Integer.BYTES - 1;
      int at = out.reserve(length);
      System.arraycopy(bytes, start + Integer.BYTES, out.data(), at, length);
      out.finish(row, at + length);
      return ValueKind.TEXT;
    }
    ByteBuffer value = ByteBuffer.wrap(bytes, start, end - start).order(ByteOrder.LITTLE_ENDIAN);
    return switch (type) {
      case DECIMAL128 -> decimal(value, out, row);
      case DATE_TIME -> instant(value.getLong(), out, row);
      case BINARY -> binary(value, out, row);
      default -> plain(type, value, out, row);
    };
  }

  private ValueKind plain(BsonType type, ByteBuffer value, Texts out, int row) {
    switch (type) {
      case NULL, UNDEFINED -> out.setNull(row);
      case INT32 -> spelling.number(value.getInt(), 0, out, row);
      case INT64 -> spelling.number(value.getLong(), 0, out, row);
      case DOUBLE -> spelling.number(value.getDouble(), out, row);
      case BOOLEAN -> out.put(row, Boolean.toString(value.get() != 0));
      case OBJECT_ID -> out.put(row, hex(value));
      default -> out.put(row, extendedJson(type, value));
    }
    return kindOf(type);
  }

  private ValueKind decimal(ByteBuffer value, Texts out, int row) {
    long low = value.getLong();
    Decimal128 number = Decimal128.fromIEEE754BIDEncoding(value.getLong(), low);
    if (number.isNaN() || number.isInfinite()) {
      spelling.number(number.doubleValue(), out, row);
      return ValueKind.FLOAT;
    }
    // Its own conversion refuses a negative zero.
    spelling.number(new BigDecimal(number.toString()), out, row);
    return ValueKind.DECIMAL;
  }

  private ValueKind instant(long millis, Texts out, int row) {
    try {
      spelling.moment(
          ValueKind.INSTANT,
          Math.floorDiv(millis, MILLIS),
          Math.floorMod(millis, MILLIS) * NANOS_PER_MILLI,
          out,
          row);
      return ValueKind.INSTANT;
    } catch (BadValue _) {
      // A year outside 1 to 9999 can still be copied.
      out.put(row, Instant.ofEpochMilli(millis).toString());
      return ValueKind.OTHER;
    }
  }

  private static ValueKind binary(ByteBuffer value, Texts out, int row) {
    int length = value.getInt();
    byte subtype = value.get();
    if (subtype == BsonBinarySubType.UUID_STANDARD.getValue() && length == 2 * Long.BYTES) {
      value.order(ByteOrder.BIG_ENDIAN);
      out.put(row, new UUID(value.getLong(), value.getLong()).toString());
      return ValueKind.UUID;
    }
    if (subtype == BsonBinarySubType.OLD_BINARY.getValue() && length >= Integer.BYTES) {
      // This subtype states its length twice.
      value.getInt();
    }
    out.put(row, hex(value));
    return ValueKind.BINARY;
  }

  private static String hex(ByteBuffer value) {
    byte[] bytes = new byte[value.remaining()];
    value.get(bytes);
    return HexFormat.of().formatHex(bytes);
  }

  /** The driver spells only whole documents, so the value gets one with an empty key. */
  private static String extendedJson(BsonType type, ByteBuffer value) {
    byte[] document = new byte[Integer.BYTES + value.remaining() + 3];
    ByteBuffer.wrap(document)
        .order(ByteOrder.LITTLE_ENDIAN)
        .putInt(document.length)
        .put((byte) type.getValue())
        .put((byte) 0)
        .put(value);
    String json = new RawBsonDocument(document).toJson();
    return json.substring(json.indexOf(':') + 1, json.length() - 1).strip();
  }
}
