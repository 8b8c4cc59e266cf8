package org.sluice.stores.mongo;

import java.math.BigDecimal;
import java.time.Instant;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.bson.BsonBinary;
import org.bson.BsonBoolean;
import org.bson.BsonDateTime;
import org.bson.BsonDecimal128;
import org.bson.BsonDouble;
import org.bson.BsonInt32;
import org.bson.BsonInt64;
import org.bson.BsonObjectId;
import org.bson.BsonString;
import org.bson.BsonType;
import org.bson.BsonValue;
import org.bson.types.Decimal128;
import org.bson.types.ObjectId;
import org.sluice.engine.batch.Moments;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.store.ValueKind;
import org.sluice.engine.time.DateParser;
import org.sluice.stores.value.ValueKinds;

/**
 * The BSON values that untyped text can stand for, with nothing lost. One thread uses an instance.
 */
final class Readings {
  private static final int NANOS_PER_MILLI = 1_000_000;
  private static final Pattern NUMBER = Pattern.compile("-?(0|[1-9]\\d{0,33})(\\.\\d{1,34})?");
  private static final Pattern UUID_TEXT =
      Pattern.compile("\\p{XDigit}{8}(-\\p{XDigit}{4}){3}-\\p{XDigit}{12}");
  private static final Pattern HEX = Pattern.compile("(?:\\p{XDigit}{2})++");
  private static final Pattern ISO_START = Pattern.compile("\\d{4}-\\d\\d-\\d\\d");
  private static final List<BsonType> TYPES =
      List.of(
          BsonType.STRING,
          BsonType.DECIMAL128,
          BsonType.DOUBLE,
          BsonType.OBJECT_ID,
          BsonType.DATE_TIME,
          BsonType.BOOLEAN,
          BsonType.BINARY);

  private final List<DateParser> dateParsers =
      Stream.of(ValueKind.TIMESTAMP, ValueKind.DATE)
          .map(kind -> new DateParser(ValueKinds.isoType(kind)))
          .toList();
  private final Texts text = new Texts();
  private final Moments moment = new Moments();

  /** The server compares numbers of all types by value, so a decimal finds the integers too. */
  Stream<BsonValue> all(String value) {
    return TYPES.stream().flatMap(type -> as(type, value).stream());
  }

  Optional<BsonValue> as(BsonType type, String value) {
    return switch (type) {
      case STRING -> Optional.of(new BsonString(value));
      case INT32, INT64, DOUBLE, DECIMAL128 ->
          NUMBER.matcher(value).matches() ? number(new BigDecimal(value), type) : Optional.empty();
      case OBJECT_ID ->
          Optional.of(value)
              .filter(ObjectId::isValid)
              .map(hex -> new BsonObjectId(new ObjectId(hex)));
      case BOOLEAN ->
          Optional.of(value)
              .filter(Set.of("true", "false")::contains)
              .map(word -> BsonBoolean.valueOf(Boolean.parseBoolean(word)));
      case DATE_TIME -> date(value);
      case BINARY -> binary(value);
      default -> Optional.empty();
    };
  }

  /**
   * A number in the type that is preferred if that holds it exactly, else in the least that does.
   */
  static Optional<BsonValue> number(BigDecimal value, BsonType preferred) {
    double near = preferred == BsonType.DOUBLE ? value.doubleValue() : Double.NaN;
    if (Double.isFinite(near) && BigDecimal.valueOf(near).compareTo(value) == 0) {
      return Optional.of(new BsonDouble(near));
    }
    boolean integers = preferred == BsonType.INT32 || preferred == BsonType.INT64;
    BigDecimal plain = integers ? value.stripTrailingZeros() : value;
    if (plain.scale() <= 0
        && preferred != BsonType.DECIMAL128
        && plain.toBigInteger().bitLength() < Long.SIZE) {
      long whole = plain.longValue();
      return Optional.of(
          whole == (int) whole && preferred != BsonType.INT64
              ? new BsonInt32((int) whole)
              : new BsonInt64(whole));
    }
    try {
      return Optional.of(new BsonDecimal128(new Decimal128(value)));
    } catch (NumberFormatException _) {
      return Optional.empty();
    }
  }

  /** A moment without a zone counts as UTC. There is none for one finer than milliseconds. */
  static Optional<BsonValue> date(Moments moments, int row) {
    return moments.nano(row) % NANOS_PER_MILLI == 0
        ? Optional.of(
            new BsonDateTime(
                Instant.ofEpochSecond(moments.instant(row), moments.nano(row)).toEpochMilli()))
        : Optional.empty();
  }

  private Optional<BsonValue> date(String value) {
    text.reset(1);
    text.put(0, value);
    moment.reset(1);
    boolean read =
        ISO_START.matcher(value).lookingAt()
            && dateParsers.stream().anyMatch(parser -> parser.tryParse(text, 0, moment));
    return read ? date(moment, 0) : Optional.empty();
  }

  private static Optional<BsonValue> binary(String value) {
    if (UUID_TEXT.matcher(value).matches()) {
      return Optional.of(new BsonBinary(UUID.fromString(value)));
    }
    return HEX.matcher(value).matches()
        ? Optional.of(new BsonBinary(HexFormat.of().parseHex(value)))
        : Optional.empty();
  }
}
