package org.sluice.design.risk;

import java.io.OutputStream;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.sluice.engine.batch.Bytes;
import org.sluice.engine.batch.Numbers;

/**
 * Reads a line for each sensitive value of each class, with three counts of records: those of the
 * class so far, those with this value, and those again unless the value is NULL.
 */
final class ClassCounter extends OutputStream {
  /** The largest size of each bar: 1 to 5 singly, and then 10, 20, 50, 100 and so on. */
  private static final long[] LARGEST =
      LongStream.concat(
              LongStream.rangeClosed(1, 5),
              LongStream.iterate(10, power -> power * 10)
                  .limit(Numbers.SMALL_DIGITS)
                  .flatMap(power -> LongStream.of(power, 2 * power, 5 * power)))
          .toArray();

  private final boolean diverse;
  private final long[] classes = new long[LARGEST.length];
  private final long[] records = new long[LARGEST.length];
  private final long[] line = new long[3];
  private int column;
  private long size;
  private long values;
  private long smallest = Long.MAX_VALUE;
  private long fewestValues = Long.MAX_VALUE;
  private int bars;

  /** The flag says whether there is a sensitive column. */
  ClassCounter(boolean diverse) {
    this.diverse = diverse;
  }

  @Override
  public void write(byte[] bytes, int from, int length) {
    for (int at = from; at < from + length; at++) {
      write(bytes[at]);
    }
  }

  @Override
  public void write(int value) {
    if (Bytes.isDigit((byte) value)) {
      line[column] = line[column] * 10 + value - '0';
    } else if (value == ' ') {
      column++;
    } else if (value == '\n') {
      if (line[0] == line[1]) {
        endClass();
      }
      size = line[0];
      values += Long.signum(line[2]);
      Arrays.fill(line, 0);
      column = 0;
    }
  }

  Risk finish() {
    endClass();
    List<Risk.Sizes> sizes =
        IntStream.range(0, bars)
            .mapToObj(
                bar ->
                    new Risk.Sizes(
                        bar == 0 ? 1 : LARGEST[bar - 1] + 1,
                        LARGEST[bar],
                        classes[bar],
                        records[bar]))
            .toList();
    return new Risk(
        LongStream.of(records).sum(),
        LongStream.of(classes).sum(),
        bars == 0 ? 0 : smallest,
        diverse ? Long.valueOf(bars == 0 ? 0 : fewestValues) : null,
        sizes);
  }

  private void endClass() {
    if (size > 0) {
      int bar = 0;
      while (LARGEST[bar] < size) {
        bar++;
      }
      classes[bar]++;
      records[bar] += size;
      bars = Math.max(bars, bar + 1);
      smallest = Math.min(smallest, size);
      fewestValues = Math.min(fewestValues, values);
    }
    size = 0;
    values = 0;
  }
}
