package org.sluice.engine.pipeline;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.sluice.engine.plan.Action;
import org.sluice.engine.plan.DataType;
import org.sluice.engine.plan.Expr;
import org.sluice.engine.plan.Filter;
import org.sluice.engine.plan.Job;
import org.sluice.engine.plan.Key;
import org.sluice.engine.plan.TextFormat;
import org.sluice.engine.typing.Expressions;

/** Steps that depend on earlier records give one result, whatever the threads and batches. */
class OrderedStepsTest {
  private static final String BAD = "oops";

  @Property(seed = "20270104", tries = 300)
  void rejectsTakeNoNumberAndChangeNoTest(
      @ForAll long seed, @ForAll @IntRange(min = 1, max = 4) int threads) {
    var random = new Random(seed);
    List<String> lines =
        IntStream.range(0, 300)
            .mapToObj(i -> i / 4 + "," + (random.nextInt(9) == 0 ? BAD : i))
            .toList();
    int skip = random.nextInt(30);
    int skipLast = random.nextInt(30);
    int collect = random.nextInt(350);
    var plan = new Plans("in", TextFormat.LINES).rejects("bad").limits(skip, skipLast, collect);
    var firstOfGroup = new Filter(true, Expressions.condition(plan.field("group", DataType.ASCII)));
    Expr negated = Expressions.negate(plan.field("n", DataType.NUMERIC), Plans.AT);
    plan.output(
        "out", TextFormat.LINES, List.of(firstOfGroup), new Expr.RecordNumber(Plans.AT), negated);

    var run =
        new MemoryRun(threads, 1 + random.nextInt(40), 1000, 0)
            .run(plan.job(), String.join("\n", lines));

    var written = new ArrayList<String>();
    var rejected = new ArrayList<String>();
    int lastGroup = -1;
    for (int i = skip; i < Math.min(lines.size() - skipLast, skip + collect); i++) {
      if (i / 4 != lastGroup && lines.get(i).endsWith(BAD)) {
        rejected.add("in:" + (i + 1) + ": field n: \"oops\" is not a number");
      } else if (i / 4 != lastGroup) {
        written.add((written.size() + 1) + "," + -i);
        lastGroup = i / 4;
      }
    }
    assertThat(run.lines()).isEqualTo(written);
    assertThat(run.rejected()).isEqualTo(rejected);
  }

  @Property(seed = "20270104", tries = 100)
  void theFirstBadRecordStopsTheJob(
      @ForAll @IntRange(min = 1, max = 500) int first,
      @ForAll @IntRange(min = 1, max = 6) int threads) {
    String text =
        IntStream.rangeClosed(1, 600)
            .mapToObj(line -> line < first ? "1" : BAD)
            .collect(Collectors.joining("\n"));
    var plan = new Plans("in", TextFormat.LINES);
    Job job = plan.output(Expressions.negate(plan.field("n", DataType.NUMERIC), Plans.AT)).job();

    assertThatThrownBy(() -> new MemoryRun(threads, 7, 1000, 0).run(job, text))
        .hasMessage("in:" + first + ": field n: \"oops\" is not a number");
  }

  @Test
  void aBadRecordKeepsItsLineThroughASpilledSort() {
    String text =
        IntStream.rangeClosed(1, 9000)
            .mapToObj(line -> line % 97 + "," + (line == 4321 ? BAD : "1"))
            .collect(Collectors.joining("\n"));
    var plan = new Plans("in", TextFormat.LINES);
    plan.sort(
        List.of(new Key(plan.field("k", DataType.ASCII), false, false, null)),
        Action.Duplicates.KEEP_ALL);
    Job job =
        plan.output(
                new Expr.RecordNumber(Plans.AT),
                Expressions.negate(plan.field("n", DataType.NUMERIC), Plans.AT))
            .job();

    assertThatThrownBy(() -> new MemoryRun(3, 100, 1000, 1 << 15).run(job, text))
        .hasMessageStartingWith("in:4321: ");
  }
}
