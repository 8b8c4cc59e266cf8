package org.sluice.design.risk;

import java.util.function.Predicate;
import org.sluice.design.discover.DataSource;
import org.sluice.design.discover.SourceField;
import org.sluice.design.discover.SourceLayout;
import org.sluice.design.profile.Means;
import org.sluice.design.profile.Measurement;
import org.sluice.engine.plan.Job;
import org.sluice.engine.run.JobRun;

/**
 * Scores risk exactly, at any size. It is an ordinary job, which sorts by the quasi-identifiers and
 * counts, so the engine bounds its memory.
 */
public final class RiskScorer implements Measurement<Risk> {
  private final ClassCounter counter;
  private final JobRun run;

  public RiskScorer(DataSource source, SourceLayout layout, Question question, Means means) {
    Predicate<SourceField> typed =
        field -> {
          Generalisation chosen = question.quasi().get(field);
          return chosen instanceof Generalisation.Bands || chosen instanceof Generalisation.Period;
        };
    Job job = Measurement.compile(source, layout, typed, new CountingScript(layout).of(question));
    counter = new ClassCounter(question.sensitive() != null);
    run = new JobRun(job, means.settings(source, counter));
  }

  @Override
  public Risk measure() {
    run.execute();
    return counter.finish();
  }

  @Override
  public JobRun run() {
    return run;
  }
}
