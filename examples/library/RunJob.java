import org.sluice.engine.resource.Surroundings;
import org.sluice.engine.run.JobRun;
import org.sluice.engine.run.RunSettings;
import org.sluice.lang.JobCompiler;
import org.sluice.lang.Mode;
import org.sluice.stores.StoreCatalog;

/** Runs a script from Java: {@code java -cp sluice.jar RunJob.java job.scl}. */
void main(String[] args) {
  var script = Path.of(args[0]).toAbsolutePath();
  var compiled = new JobCompiler(Mode.RUN).compile(script);
  compiled.diagnostics().forEach(problem -> System.err.println(problem.render()));
  var settings = RunSettings.of(Surroundings.of(script.getParent(), new StoreCatalog()));
  var summary = new JobRun(compiled.plan().orElseThrow(), settings).execute();
  summary.lines().forEach(IO::println);
}
