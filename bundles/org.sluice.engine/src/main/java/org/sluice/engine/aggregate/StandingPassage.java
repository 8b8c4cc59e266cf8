package org.sluice.engine.aggregate;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.plan.Aggregation;
import org.sluice.engine.resource.Memory;
import org.sluice.engine.work.Succession;
import org.sluice.engine.work.Trail;

/** How an output's {@link Standing} goes from one slice of a run to the next. */
public final class StandingPassage implements Succession.Passage<Standing> {
  private final Aggregation aggregation;
  private final Memory memory;
  private Standing.@Nullable Last inherited;

  /**
   * @param moved whether the records have ended a group or added to one, so that the last counts
   */
  private record Tails(List<Tail> tails, boolean moved, Standing.@Nullable Last last)
      implements Trail {
    @Override
    public Trail after(Trail earlier) {
      var before = (Tails) earlier;
      return new Tails(
          IntStream.range(0, tails.size())
              .mapToObj(i -> tails.get(i).after(before.tails.get(i)))
              .toList(),
          moved || before.moved,
          moved ? last : before.last);
    }
  }

  public StandingPassage(Aggregation aggregation, Memory memory) {
    this.aggregation = aggregation;
    this.memory = memory;
  }

  @Override
  public Standing resume(@Nullable Trail earlier) {
    var standing = new Standing(aggregation, memory);
    if (earlier instanceof Tails before) {
      for (int i = 0; i < standing.accumulators.length; i++) {
        standing.accumulators[i].resume(before.tails().get(i));
      }
      inherited = before.last();
      standing.last = inherited;
    }
    return standing;
  }

  @Override
  @SuppressWarnings("ReferenceEquality") // A batch that changes nothing hands on the very same.
  public Trail trail(Standing first, Standing last) {
    boolean moved = last.last != inherited;
    return new Tails(
        Arrays.stream(last.accumulators).map(Accumulator::tail).toList(),
        moved,
        moved ? last.last : null);
  }

  /** A grand total is read only after the last record. */
  @Override
  public boolean isRead() {
    return aggregation.lines() != Aggregation.Lines.TOTAL;
  }
}
