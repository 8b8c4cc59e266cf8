package org.sluice.bench;

import java.io.IOException;
import org.sluice.engine.plan.Job;
import org.sluice.engine.preview.Preview;
import org.sluice.engine.resource.Surroundings;
import org.sluice.engine.store.Stores;
import org.sluice.lang.JobCompiler;
import org.sluice.lang.Mode;

/** Compiles and previews a job in this process, as the workbench does after each edit. */
record PreviewLatency(String script) implements Benchmark {
  private static final int ROWS = 100;
  private static final int EDITS = 20;
  private static final int GOAL_MILLIS = 500;

  @Override
  public String name() {
    return "preview";
  }

  @Override
  public String description() {
    return "the preview of the patients job, over its whole input";
  }

  @Override
  public void run(Track track) throws IOException, InterruptedException {
    Dataset.PATIENTS.generate(track);
    Latency.print("preview", EDITS, GOAL_MILLIS, _ -> preview(track));
  }

  private double preview(Track track) throws IOException {
    long start = System.nanoTime();
    Job job = new JobCompiler(Mode.RUN).compile(track.home().resolve(script)).plan().orElseThrow();
    Preview preview =
        Preview.of(
            job,
            Surroundings.of(track.folder(), Stores.NONE),
            ROWS,
            Preview.Consent.NONE,
            () -> false);
    if (preview.tables().isEmpty() || preview.tables().getLast().rows().isEmpty()) {
      throw new IOException("the preview has no rows: " + preview.problems());
    }
    return Figures.secondsSince(start);
  }
}
