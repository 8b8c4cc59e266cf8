package org.sluice.design.discover;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.plan.Input;
import org.sluice.engine.read.Sample;

/**
 * What the user states about a source. Whatever is null is found out.
 *
 * @param frame empty for none
 * @param headerLine from 1, or {@link Input#NO_HEADER}
 * @param nullText empty for none
 * @param dayOrder for the dates that the sample allows to be read either way
 * @param columnStarts of fixed columns, from 1 and in order
 * @param all whether to read every record, not a sample
 */
public record Hints(
    @Nullable Format format,
    @Nullable String charset,
    @Nullable String separator,
    @Nullable String frame,
    @Nullable Integer headerLine,
    @Nullable String nullText,
    @Nullable Boolean decimalComma,
    @Nullable DayOrder dayOrder,
    @Nullable List<Integer> columnStarts,
    boolean all) {
  public static final Hints NONE = of(null);

  private static final Sample SAMPLE = new Sample(10_000, 8 << 20);

  /** Nothing but the format. */
  public static Hints of(@Nullable Format format) {
    return new Hints(format, null, null, null, null, null, null, null, null, false);
  }

  /** How much of the source is read. */
  Sample extent() {
    return all ? Sample.EVERYTHING : SAMPLE;
  }
}
