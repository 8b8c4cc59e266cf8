package org.sluice.jobs.limits;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.sluice.design.discover.DataSource;
import org.sluice.design.discover.Discovery;
import org.sluice.design.discover.Hints;
import org.sluice.engine.failure.JobFailure;
import org.sluice.engine.resource.Surroundings;
import org.sluice.jobs.Jobs;
import org.sluice.stores.StoreCatalog;

/** A process that reads each {@link Excess} in its folder, and leaves the messages there. */
final class Refusals {
  static final String OF_RUN = "run.message";
  static final String OF_DISCOVERY = "discovery.message";

  private Refusals() {}

  static void main(String[] arguments) throws IOException {
    for (Excess excess : Excess.values()) {
      Path folder = Path.of(arguments[0], excess.name());
      Files.writeString(folder.resolve(OF_RUN), ofRun(excess, folder));
      if (excess.isSource()) {
        Files.writeString(folder.resolve(OF_DISCOVERY), ofDiscovery(excess, folder));
      }
    }
  }

  private static String ofRun(Excess excess, Path folder) {
    Jobs jobs = new Jobs(folder).memory(16 << 20);
    List<String> errors = jobs.errors(excess.script());
    return errors.isEmpty() ? jobs.failure(excess.script()) : String.join("\n", errors);
  }

  private static String ofDiscovery(Excess excess, Path folder) {
    try {
      var source = DataSource.of(excess.file, Surroundings.of(folder, new StoreCatalog()));
      return Discovery.of(source, Hints.NONE).notes().toString();
    } catch (JobFailure failure) {
      return String.valueOf(failure.getMessage());
    }
  }
}
