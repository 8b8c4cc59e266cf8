package org.sluice.design.profile;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.batch.Moments;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.plan.DataType;
import org.sluice.engine.plan.Kind;
import org.sluice.engine.plan.ValueType;
import org.sluice.engine.time.DateParser;

/** The range and histogram of dates or times. Those with a zone count as their time in UTC. */
final class MomentSpread implements Spread {

  private final DataType type;
  private final DateParser parser;
  private final CalendarScale scale;
  private final int finest;
  private final Bins bins;
  private final Moments moments = new Moments();
  private final Extremes<Moments> extremes = new MomentExtremes();

  MomentSpread(ValueType type) {
    this.type = type.dataType();
    this.parser = new DateParser(type);
    this.scale = new CalendarScale(type.kind());
    this.finest = type.kind() == Kind.DATE ? CalendarScale.DAY : CalendarScale.SECOND;
    this.bins = new Bins(scale, finest);
  }

  @Override
  public void makeRoom(int rows) {
    moments.reset(rows);
  }

  @Override
  public boolean add(Texts values, int row, long times) {
    boolean fits = parser.tryParse(values, row, moments);
    if (fits && !moments.isNull(row)) {
      extremes.offer(moments, row);
      bins.add(scale.binOf(moments.instant(row), bins.level()), times);
    }
    return fits;
  }

  @Override
  public void merge(Spread other) {
    if (other instanceof MomentSpread theirs) {
      extremes.merge(theirs.extremes);
      bins.merge(theirs.bins);
    }
  }

  @Override
  public DataType type() {
    return type;
  }

  @Override
  public ColumnProfile.@Nullable Range range() {
    return extremes.range();
  }

  @Override
  public List<Bar> bars() {
    return bins.bars(finest);
  }

  private final class MomentExtremes extends Extremes<Moments> {
    MomentExtremes() {
      super(new Moments());
    }

    @Override
    int compare(Moments values, int row, Moments others, int otherRow) {
      int order = Long.compare(values.instant(row), others.instant(otherRow));
      return order != 0 ? order : Integer.compare(values.nano(row), others.nano(otherRow));
    }

    @Override
    void copy(Moments values, int row, Moments target, int targetRow) {
      target.copy(targetRow, values, row);
    }

    @Override
    String spell(Moments values, int row) {
      return scale.spell(values.instant(row), values.nano(row));
    }
  }
}
