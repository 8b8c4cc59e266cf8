package org.sluice.engine.mask;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.eval.Constants;
import org.sluice.engine.plan.Expr;
import org.sluice.engine.plan.Kind;
import org.sluice.engine.plan.PlanException;
import org.sluice.engine.plan.Span;
import org.sluice.engine.plan.ValueType;

/** The labelled ranges of {@code generalize}. A date counts as the number of its day. */
public final class Bands {
  private static final Pattern RANGE =
      Pattern.compile("(?s)\\s*([\\[(])([^,]*),([^,\\])]*)([\\])])\\s*=(.*)");
  private static final Pattern LIKE_A_RANGE = Pattern.compile("(?s)\\s*[\\[(].*=.*");
  private static final Pattern DATE = Pattern.compile("\\d{4}-\\d.*");

  private final List<Band> bands = new ArrayList<>();
  private final Set<Kind> kinds = EnumSet.noneOf(Kind.class);
  private byte @Nullable [] otherwise;

  /** One end of a range; an open range has no value there. */
  private record Bound(@Nullable BigDecimal value, boolean included) {
    /** The side is 1 for a lower bound, and -1 for an upper one. */
    boolean admits(BigDecimal other, int side) {
      return value == null || other.compareTo(value) * side >= (included ? 0 : 1);
    }
  }

  private static final class Band {
    private final Bound low;
    private final Bound high;
    private final byte[] label;

    Band(Bound low, Bound high, String label) {
      this.low = low;
      this.high = high;
      this.label = label.getBytes(UTF_8);
    }
  }

  /**
   * Reads ranges such as {@code [0,18)=minor}, and perhaps a last label for all else.
   *
   * @throws PlanException at one that is wrong
   */
  public Bands(List<Expr.Literal> arguments) {
    for (int i = 0; i < arguments.size(); i++) {
      Expr.Literal argument = arguments.get(i);
      Matcher range = RANGE.matcher(argument.text());
      if (range.matches()) {
        bands.add(band(range, argument.at()));
      } else if (i > 0
          && i == arguments.size() - 1
          && !LIKE_A_RANGE.matcher(argument.text()).matches()) {
        otherwise = argument.text().getBytes(UTF_8);
      } else {
        throw new PlanException(
            argument.at(),
            "a range is written as \"[0,17]=minor\", \"[65,)=senior\" or \"[2020-01-01,2021-01-01)=2020\"");
      }
    }
  }

  public boolean areOfDates() {
    return kinds.contains(Kind.DATE);
  }

  /** Sets the row to the label of the first range that holds the value. */
  public void putLabel(BigDecimal value, int row, Texts out) {
    for (Band band : bands) {
      if (band.low.admits(value, 1) && band.high.admits(value, -1)) {
        out.put(row, band.label);
        return;
      }
    }
    if (otherwise == null) {
      out.setNull(row);
    } else {
      out.put(row, otherwise);
    }
  }

  private Band band(Matcher range, Span at) {
    var low = new Bound(bound(range.group(2).strip(), at), range.group(1).equals("["));
    var high = new Bound(bound(range.group(3).strip(), at), range.group(4).equals("]"));
    if (kinds.size() > 1) {
      throw new PlanException(at, "the ranges must all be of numbers, or all of dates");
    }
    BigDecimal first = low.value();
    BigDecimal last = high.value();
    if (first != null && last != null && !(low.admits(last, 1) && high.admits(first, -1))) {
      throw new PlanException(at, "this range holds nothing");
    }
    return new Band(low, high, range.group(5));
  }

  private @Nullable BigDecimal bound(String text, Span at) {
    if (text.isEmpty()) {
      return null;
    }
    boolean date = DATE.matcher(text).matches();
    kinds.add(date ? Kind.DATE : Kind.NUMBER);
    var literal = new Expr.Literal(text, ValueType.NUMBER, at);
    return date ? BigDecimal.valueOf(IsoDays.of(literal)) : Constants.numberOf(literal).decimal(0);
  }
}
