package org.sluice.design.profile;

import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.sluice.design.discover.DataSource;
import org.sluice.design.discover.Discovery;
import org.sluice.design.discover.SourceField;
import org.sluice.design.discover.SourceLayout;
import org.sluice.engine.failure.JobFailure;
import org.sluice.engine.plan.Job;
import org.sluice.engine.plan.ValueType;
import org.sluice.engine.run.JobRun;

/** A job that reads all of a source, once, and gives a result in place of a target. */
public interface Measurement<T> {
  /**
   * Runs the job.
   *
   * @throws JobFailure if the source cannot be read, or the run is cancelled
   */
  T measure();

  /** The run, for its progress and to cancel it, from any thread. */
  JobRun run();

  /**
   * A job that reads the fields as text, so that a value which is not of its field's type does not
   * stop it, and as personal, so that no message quotes one.
   *
   * @param typed picks the fields that keep their types
   * @param rest the statements after the input section
   */
  static Job compile(
      DataSource source, SourceLayout layout, Predicate<SourceField> typed, String rest) {
    List<SourceField> fields =
        layout.fields().stream()
            .map(field -> typed.test(field) ? field : field.withType(ValueType.TEXT))
            .map(field -> field.withPersonal(true))
            .toList();
    return source.compile("/INFILE=$SOURCE\n" + layout.withFields(fields).text() + rest);
  }

  /**
   * A discovery's notes. One about a field may quote a value, so it is left out unless the field's
   * index passes the test.
   */
  static List<String> notes(String source, Discovery found, IntPredicate shown) {
    List<SourceField> fields = found.layout().fields();
    List<String> hidden =
        IntStream.range(0, fields.size())
            .filter(shown.negate())
            .mapToObj(index -> source + ": " + fields.get(index).name() + " ")
            .toList();
    return found.notes().stream()
        .filter(note -> hidden.stream().noneMatch(note::startsWith))
        .toList();
  }
}
