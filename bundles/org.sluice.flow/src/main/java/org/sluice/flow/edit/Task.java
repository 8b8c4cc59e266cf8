package org.sluice.flow.edit;

import java.util.Optional;
import org.sluice.flow.model.flow.CommandStep;
import org.sluice.flow.model.flow.JobStep;
import org.sluice.flow.model.flow.SqlStep;
import org.sluice.flow.model.flow.Step;

/** What a step does, as a value. EMF's classes cannot be sealed, so switches go over this. */
public sealed interface Task {
  /** A job, by its path in the flow. */
  record Script(String path) implements Task {}

  /** A file of statements, by its path in the flow. */
  record Sql(String path, String connection) implements Task {}

  /** A line for the system's shell. */
  record Command(String line) implements Task {}

  static Task of(Step step) {
    return switch (step) {
      case JobStep job -> new Script(job.getScript());
      case SqlStep sql -> new Sql(sql.getFile(), sql.getConnection());
      case CommandStep command -> new Command(command.getCommand());
      default -> throw new IllegalArgumentException(step.eClass().getName());
    };
  }

  /** The path of the file that it runs, if it has one. */
  default Optional<String> file() {
    return switch (this) {
      case Script(String path) -> Optional.of(path).filter(_ -> !path.isEmpty());
      case Sql(String path, _) -> Optional.of(path).filter(_ -> !path.isEmpty());
      case Command _ -> Optional.empty();
    };
  }
}
