package org.sluice.stores.value;

import java.util.EnumMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.batch.BadValue;
import org.sluice.engine.batch.Moments;
import org.sluice.engine.batch.Numbers;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.batch.Vector;
import org.sluice.engine.eval.Binder;
import org.sluice.engine.eval.Frame;
import org.sluice.engine.eval.Node;
import org.sluice.engine.eval.RowRule;
import org.sluice.engine.eval.Scope;
import org.sluice.engine.eval.Subject;
import org.sluice.engine.number.NumberParser;
import org.sluice.engine.plan.Kind;
import org.sluice.engine.plan.ValueType;
import org.sluice.engine.store.TargetColumn;
import org.sluice.engine.store.ValueKind;
import org.sluice.engine.time.DateParser;

/**
 * One thread's view of a column that goes to a store, whose text it reads back as typed values. The
 * methods that take a row serve the rule of {@link #map}, and throw {@link BadValue}.
 */
public final class ColumnValues {
  private final ValueType type;
  private final ValueKind stated;
  private final ValueKind kind;
  private final Frame frame;
  private final Subject subject;
  private final Node<Texts> texts;
  private final @Nullable Node<Texts> tags;
  private final NumberParser numberParser;
  private final Map<Kind, DateParser> dateParsers = new EnumMap<>(Kind.class);
  private final Numbers numbers;
  private final Moments moments;

  public ColumnValues(TargetColumn column, Scope scope) {
    this(column, "", scope);
  }

  /** With a text in place of each NULL, unless that is empty. */
  public ColumnValues(TargetColumn column, String nullText, Scope scope) {
    Binder binder = column.binder(scope);
    type = column.field().type();
    stated = ValueKinds.of(type);
    kind = ValueKinds.of(column);
    frame = scope.frame();
    subject = binder.subject(column.field());
    Node<Texts> given = binder.text(column.value());
    texts =
        nullText.isEmpty()
            ? given
            : frame.rewrite(
                given, subject, given.values()::isNull, (row, out) -> out.put(row, nullText));
    tags = kind == ValueKind.VARYING ? column.tags(scope) : null;
    numberParser = new NumberParser(type);
    numbers = frame.own(new Numbers());
    moments = frame.own(new Moments());
  }

  /** A node that is NULL where the value is, and elsewhere follows the rule. */
  public <V extends Vector> Node<V> map(V result, RowRule<V> rule) {
    Node<V> mapped = frame.map(result, subject, List.of(texts), rule);
    Node<Texts> kinds = tags;
    return kinds == null
        ? mapped
        : new Node<>(
            result,
            rows -> {
              kinds.evaluate(rows);
              mapped.evaluate(rows);
            });
  }

  /**
   * A node of the values with those that need it rewritten by a rule, which cannot ask for their
   * kind.
   */
  public Node<Texts> rewrite(IntPredicate needed, RowRule<Texts> rule) {
    return frame.rewrite(texts, subject, needed, rule);
  }

  /** A node of the values as they are. */
  public Node<Texts> unchanged() {
    return texts;
  }

  /** The values as the field spells them. */
  public Texts texts() {
    return texts.values();
  }

  /** The {@linkplain RecordBatch#tags tags}, if the column's kind varies. A row may have none. */
  public @Nullable Texts tags() {
    return tags == null ? null : tags.values();
  }

  /** What a value is, by its field's type or the store that it was copied from. Never varying. */
  public ValueKind kind(int row) {
    if (tags == null) {
      return kind;
    }
    return tags.values().isNull(row)
        ? stated
        : ValueKinds.copied(ValueKinds.ofTag(tags.values(), row), stated);
  }

  /** A column that holds the value in that row; NULL if it is blank. */
  public Numbers number(int row) {
    numberParser.parse(texts(), row, numbers);
    return numbers;
  }

  /** Whether the value is a FLOAT's {@code NaN}, {@code Infinity} or {@code -Infinity}. */
  public boolean isNonFinite(int row) {
    byte last = texts().data()[Math.max(0, texts().end(row) - 1)];
    return (last == 'N' || last == 'y') && texts().string(row).matches("NaN|-?Infinity");
  }

  /**
   * A column that holds the value in that row; NULL if it is blank. It may have a zone, and a time
   * of day even if a date is wanted.
   *
   * @param wanted how to read the text of a field that is not temporal
   */
  public Moments moment(int row, ValueKind wanted) {
    DateParser first = parser(type.kind().isTemporal() ? type : ValueKinds.isoType(wanted));
    boolean read =
        first.tryParse(texts(), row, moments)
            || (wanted != ValueKind.TIME && timestampParser().tryParse(texts(), row, moments));
    if (!read) {
      first.parse(texts(), row, moments);
    }
    return moments;
  }

  /** Takes true, t, yes, y and 1, and their opposites, in any letter case. */
  public boolean bool(int row) {
    return switch (texts().string(row).strip().toLowerCase(Locale.ROOT)) {
      case "true", "t", "yes", "y", "1" -> true;
      case "false", "f", "no", "n", "0" -> false;
      default -> throw BadValue.unreadable(texts(), row, "is neither true nor false");
    };
  }

  /** The bytes that the value spells in hex. */
  public byte[] bytes(int row) {
    try {
      return HexFormat.of().parseHex(texts().string(row));
    } catch (IllegalArgumentException _) {
      throw BadValue.unreadable(texts(), row, "is not binary data, which is spelt in hex");
    }
  }

  private DateParser timestampParser() {
    return parser(type.kind() == Kind.TIMESTAMP ? type : ValueKinds.isoType(ValueKind.TIMESTAMP));
  }

  private DateParser parser(ValueType temporal) {
    DateParser parser = dateParsers.get(temporal.kind());
    if (parser == null) {
      parser = new DateParser(temporal);
      dateParsers.put(temporal.kind(), parser);
    }
    return parser;
  }
}
