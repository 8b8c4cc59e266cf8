package org.sluice.bench;

import java.io.IOException;
import java.util.List;

/** Starts the workbench on a virtual display, and waits for its title to name the script. */
record WorkbenchStart(String script) implements Benchmark {
  private static final int GOAL_MILLIS = 5_000;

  @Override
  public String name() {
    return "workbench";
  }

  @Override
  public String description() {
    return "from the launcher to an open editor; the first start may include a build";
  }

  @Override
  public void run(Track track) throws IOException, InterruptedException {
    List<String> command =
        List.of(
            track.home().resolve("releng/with-display").toString(),
            track.home().resolve("releng/benchmarks/time-workbench").toString(),
            track.launcher(),
            track.folder().resolve("workspace").toString(),
            track.home().resolve(script).toString());
    Latency.print(
        "open editor", track.rounds(), GOAL_MILLIS, _ -> Lap.of(command, track.folder()).seconds());
  }
}
