package org.sluice.engine.time;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import org.sluice.engine.batch.BadValue;
import org.sluice.engine.plan.DataType;
import org.sluice.engine.plan.Kind;
import org.sluice.engine.plan.PlanException;
import org.sluice.engine.plan.Span;
import org.sluice.engine.plan.ValueType;

/** A strftime-style spelling, taken apart. */
public record DateFormat(List<Part> parts) {
  public DateFormat {
    parts = List.copyOf(parts);
  }

  /** A directive, or for {@link Directive#TEXT} one byte that stands for itself. */
  public record Part(Directive directive, byte text) {}

  /** What a format can say, with its letters. */
  public enum Directive {
    YEAR("Y", Kind.DATE),
    SHORT_YEAR("y", Kind.DATE),
    MONTH("m", Kind.DATE),
    SHORT_MONTH_NAME("bh", Kind.DATE),
    MONTH_NAME("B", Kind.DATE),
    DAY("d", Kind.DATE),
    BLANK_PADDED_DAY("e", Kind.DATE),
    DAY_OF_YEAR("j", Kind.DATE),
    SHORT_WEEKDAY("a", Kind.DATE),
    WEEKDAY("A", Kind.DATE),
    HOUR("H", Kind.TIME),
    CLOCK_HOUR("I", Kind.TIME),
    HALF_OF_DAY("p", Kind.TIME),
    MINUTE("M", Kind.TIME),
    SECOND("S", Kind.TIME),
    MICROSECOND("f", Kind.TIME),
    ZONE("z", Kind.TIME),
    /** A point and a fraction, if the value has one. Only in the types' own spellings. */
    ANY_FRACTION("", Kind.TIME),
    /**
     * The part's byte unless 0, and a zone, if the value has one. Only in the types' own spellings.
     */
    ANY_ZONE("", Kind.TIME),
    TEXT("", Kind.TEXT);

    private final String letters;
    private final Kind kind;

    Directive(String letters, Kind kind) {
      this.letters = letters;
      this.kind = kind;
    }
  }

  /** How a temporal type spells its values: its {@code FORMAT}, or else the type's own way. */
  public static DateFormat of(ValueType type) {
    if (type.format() != null) {
      return parse(type.format());
    }
    DateOrder order = DateOrder.of(type.dataType());
    var parts = new ArrayList<Part>();
    if (type.kind() != Kind.TIME) {
      add(order.format() + (type.kind() == Kind.DATE ? "" : " "), parts);
    }
    if (type.kind() != Kind.DATE) {
      boolean american = order == DateOrder.AMERICAN;
      add(american ? "%I:%M:%S" : "%T", parts);
      parts.add(new Part(Directive.ANY_FRACTION, (byte) 0));
      add(american ? " %p" : "", parts);
      parts.add(new Part(Directive.ANY_ZONE, (byte) (american ? ' ' : 0)));
    }
    return new DateFormat(parts);
  }

  /**
   * The type of the values that a format spells.
   *
   * @throws PlanException if it is no format
   */
  public static ValueType typeOf(String format, Span at) {
    DateFormat parsed;
    try {
      parsed = parse(format);
    } catch (IllegalArgumentException e) {
      throw new PlanException(at, requireNonNull(e.getMessage()));
    }
    boolean date = parsed.shows(Kind.DATE);
    if (parsed.shows(Kind.TIME)) {
      return new ValueType(date ? DataType.ISO_TIMESTAMP : DataType.ISO_TIME, format, false);
    }
    if (!date) {
      throw new PlanException(
          at, BadValue.quote(format) + " is not a date format; write it like \"%d.%m.%Y %H:%M\"");
    }
    return new ValueType(DataType.ISO_DATE, format, false);
  }

  static DateFormat parse(String format) {
    var parts = new ArrayList<Part>();
    add(format, parts);
    return new DateFormat(parts);
  }

  private boolean shows(Kind kind) {
    return parts.stream().anyMatch(part -> part.directive().kind == kind);
  }

  private static void add(String format, List<Part> parts) {
    byte[] bytes = format.getBytes(UTF_8);
    int at = 0;
    while (at < bytes.length) {
      byte next = bytes[at++];
      if (next != '%') {
        parts.add(new Part(Directive.TEXT, next));
      } else if (at == bytes.length) {
        throw new IllegalArgumentException("a date format cannot end in %; write %% for that sign");
      } else {
        addDirective((char) bytes[at++], parts);
      }
    }
  }

  private static void addDirective(char letter, List<Part> parts) {
    switch (letter) {
      case '%' -> parts.add(new Part(Directive.TEXT, (byte) '%'));
      case 'F' -> add("%Y-%m-%d", parts);
      case 'D' -> add("%m/%d/%y", parts);
      case 'T' -> add("%H:%M:%S", parts);
      case 'R' -> add("%H:%M", parts);
      default -> parts.add(new Part(directive(letter), (byte) 0));
    }
  }

  private static Directive directive(char letter) {
    for (Directive directive : Directive.values()) {
      if (directive.letters.indexOf(letter) >= 0) {
        return directive;
      }
    }
    throw new IllegalArgumentException(
        "a date format cannot hold %"
            + letter
            + "; it takes %Y %y %m %b %B %d %e %j %a %A %H %I %p %M %S %f %z %F %D %T %R and %%");
  }
}
