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
  private static final int LEAST = 0;
  private static final int GREATEST = 1;

  private final DataType type;
  private final DateParser parser;
  private final CalendarScale scale;
  private final int finest;
  private final Bins bins;
  private final Moments moments = new Moments();
  private final Moments extremes = new Moments();

  MomentSpread(ValueType type) {
    this.type = type.dataType();
    this.parser = new DateParser(type);
    this.scale = new CalendarScale(type.kind());
    this.finest = type.kind() == Kind.DATE ? CalendarScale.DAY : CalendarScale.SECOND;
    this.bins = new Bins(scale, finest);
    extremes.reset(2);
    extremes.setNull(LEAST);
    extremes.setNull(GREATEST);
  }

  @Override
  public void makeRoom(int rows) {
    moments.reset(rows);
  }

  @Override
  public boolean add(Texts values, int row, long times) {
    boolean fits = parser.tryParse(values, row, moments);
    if (fits && !moments.isNull(row)) {
      stretch(moments, row);
      bins.add(scale.binOf(moments.instant(row), bins.level()), times);
    }
    return fits;
  }

  @Override
  public void merge(Spread other) {
    if (other instanceof MomentSpread theirs && !theirs.extremes.isNull(LEAST)) {
      stretch(theirs.extremes, LEAST);
      stretch(theirs.extremes, GREATEST);
      bins.merge(theirs.bins);
    }
  }

  @Override
  public DataType type() {
    return type;
  }

  @Override
  public ColumnProfile.@Nullable Range range() {
    return extremes.isNull(LEAST) ? null : new ColumnProfile.Range(spell(LEAST), spell(GREATEST));
  }

  @Override
  public List<Bar> bars() {
    return bins.bars(finest);
  }

  private String spell(int extreme) {
    return scale.spell(extremes.instant(extreme), extremes.nano(extreme));
  }

  private void stretch(Moments source, int row) {
    if (extremes.isNull(LEAST) || compare(source, row, LEAST) < 0) {
      extremes.copy(LEAST, source, row);
    }
    if (extremes.isNull(GREATEST) || compare(source, row, GREATEST) > 0) {
      extremes.copy(GREATEST, source, row);
    }
  }

  private int compare(Moments source, int row, int extreme) {
    int order = Long.compare(source.instant(row), extremes.instant(extreme));
    return order != 0 ? order : Integer.compare(source.nano(row), extremes.nano(extreme));
  }
}
