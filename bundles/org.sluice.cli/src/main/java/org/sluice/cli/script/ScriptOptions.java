package org.sluice.cli.script;

import static java.util.Objects.requireNonNullElse;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.sluice.cli.call.ExistingFolder;
import org.sluice.cli.call.VariableSetting;
import org.sluice.lang.Compilation;
import org.sluice.lang.JobCompiler;
import org.sluice.lang.Mode;
import picocli.CommandLine.Option;

/** The options that bear on what a script means. */
public final class ScriptOptions {
  @Option(
      names = "-D",
      paramLabel = "NAME=value",
      parameterConsumer = VariableSetting.class,
      description = "Sets $NAME for the script, ahead of the environment.")
  public Map<String, String> variables = new LinkedHashMap<>();

  @Option(
      names = "--directory",
      paramLabel = "DIR",
      converter = ExistingFolder.class,
      description = "Where the script's relative paths start.")
  @Nullable Path directory;

  /** Where a script's relative paths start: at {@code --directory}, else at the script. */
  public Path directoryFor(Path script) {
    return directory != null ? directory : requireNonNullElse(script.getParent(), Path.of(""));
  }

  /** Makes the working directory the default, in place of the script's folder. */
  public void startAtWorkingDirectory() {
    directory = requireNonNullElse(directory, Path.of(""));
  }

  public JobCompiler compiler(Mode mode) {
    return new JobCompiler(mode).withVariables(variables);
  }

  /** Compiles a script, and prints its errors and warnings. */
  public Compilation compile(Path script, Mode mode, PrintWriter err) {
    Compilation compilation = compiler(mode).withDirectory(directoryFor(script)).compile(script);
    compilation.diagnostics().forEach(diagnostic -> err.println(diagnostic.render()));
    return compilation;
  }
}
