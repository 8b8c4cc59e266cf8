package org.sluice.flow.run;

import java.nio.file.Path;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.sluice.engine.eval.Effect;
import org.sluice.engine.failure.JobFailure;
import org.sluice.engine.function.Functions;
import org.sluice.engine.plan.Address;
import org.sluice.engine.plan.Expr;
import org.sluice.engine.plan.Job;
import org.sluice.engine.resource.Memory;
import org.sluice.engine.resource.Occasion;
import org.sluice.engine.resource.Resources;
import org.sluice.engine.resource.Surroundings;
import org.sluice.engine.secret.RunKeys;
import org.sluice.engine.secret.Seeds;
import org.sluice.flow.edit.FlowPaths;
import org.sluice.stores.StoreCatalog;
import org.sluice.stores.connection.Browser;
import org.sluice.stores.connection.Connections;
import org.sluice.stores.connection.Endpoint;

/** Whether a job's keys and connections can be had, found without running it. */
public final class Readiness {
  private final Set<String> problems = new LinkedHashSet<>();
  private final Set<Endpoint> tried = new HashSet<>();

  private Readiness() {}

  /**
   * Resolves a job's keys, seed and connections, and logs in to each server.
   *
   * @return what fails, in lines that start with the script's name
   */
  public static List<String> of(Job job, Path script, Path directory) {
    var readiness = new Readiness();
    readiness.check(job, script, directory);
    return List.copyOf(readiness.problems);
  }

  /** The same for each job of a flow, and for the flow's own connections. */
  public static List<String> of(FlowPlan plan, FlowCheck check) {
    var readiness = new Readiness();
    check
        .scripts()
        .forEach(
            (script, compilation) ->
                compilation
                    .plan()
                    .ifPresent(job -> readiness.check(job, script, FlowPaths.folderOf(script))));
    plan.logins().forEach(login -> readiness.check(login, plan.file(), plan.folder()));
    return List.copyOf(readiness.problems);
  }

  private void check(Job job, Path script, Path directory) {

    Surroundings surroundings = Surroundings.of(directory, new StoreCatalog());
    try (var resources =
        new Resources(
            surroundings, job.options(), Occasion.ofRun(), new Memory(0), directory, _ -> {})) {
      attempt(script, () -> Seeds.forDraws(resources));
      job.expressions()
          .forEach(expr -> expr.visit(part -> attempt(script, () -> resolveKey(part, resources))));
    }
    job.logins().forEach(login -> check(login, script, directory));
  }

  private void check(Address.Login login, Path owner, Path directory) {
    attempt(owner, () -> logIn(new Connections(directory, System::getenv).resolve(login)));
  }

  /** SQLite has no login, and its file may be one that a step will create. */
  private void logIn(Endpoint endpoint) {
    if (!endpoint.url().startsWith("jdbc:sqlite:") && tried.add(endpoint)) {
      try (Browser browser = StoreCatalog.browse(endpoint)) {
        browser.test();
      }
    }
  }

  private static void resolveKey(Expr expr, Resources resources) {
    if (!(expr instanceof Expr.Call call)) {
      return;
    }
    Effect effect = Functions.effectOf(call);
    boolean takesKey = Functions.of(call).endsWithKey(call.arguments().size() + 1);
    if (effect == Effect.VARIES && call.key() == null) {
      RunKeys.ofVariances(resources);
    } else if (takesKey && effect != Effect.HASHES_WITHOUT_KEY) {
      RunKeys.of(call.key(), resources);
    }
  }

  private void attempt(Path owner, Runnable resolution) {
    try {
      resolution.run();
    } catch (JobFailure failure) {
      problems.add(owner + ": error: " + failure.getMessage());
    }
  }
}
