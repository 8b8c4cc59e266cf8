package org.sluice.flow.order;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.sluice.lang.Compilation;
import org.sluice.lang.JobCompiler;

/**
 * Compiles scripts only to learn what they read and write. That should not need the variables that
 * a run will be given, so each that is not set gets a number of its own, which fits a path, a
 * string or a count.
 */
public final class StandIns {
  private static final Pattern UNSET = Pattern.compile("variable (\\w+) is not set");
  private static final int FIRST = 101;

  private final Map<String, String> variables;

  /** Starts with the variables that are known. */
  public StandIns(Map<String, String> variables) {
    this.variables = new HashMap<>(variables);
  }

  /** The variables that a script uses, and that are not set. */
  public static List<String> unsetIn(Compilation compilation) {
    return compilation.diagnostics().stream()
        .map(diagnostic -> UNSET.matcher(diagnostic.message()))
        .filter(Matcher::lookingAt)
        .map(match -> match.group(1))
        .distinct()
        .toList();
  }

  /** With a plan, or else with the errors of the script as it is. */
  public Compilation compile(JobCompiler compiler, Path script) {
    Compilation plain = compiler.withVariables(variables).compile(script);
    List<String> unset = unsetIn(plain);
    if (unset.isEmpty()) {
      return plain;
    }
    unset.forEach(name -> variables.put(name, Integer.toString(FIRST + variables.size())));
    Compilation filled = compiler.withVariables(variables).compile(script);
    return filled.plan().isPresent() ? filled : plain;
  }
}
