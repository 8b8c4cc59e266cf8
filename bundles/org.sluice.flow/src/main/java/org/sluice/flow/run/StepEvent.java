package org.sluice.flow.run;

import static java.util.Objects.requireNonNullElse;

import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.sluice.engine.run.Summary;

/**
 * A step has changed its state. As a line, it goes from a run's process to whoever follows it.
 *
 * @param step the step's id
 * @param read the records of a job's inputs; 0 until it is done, and for other steps
 * @param written the records of a job's outputs, or the rows that SQL changed
 */
public record StepEvent(String step, State state, long read, long written, long rejected) {
  private static final Pattern LINE =
      Pattern.compile(
          "step: (\\S+) (running|done|failed|skipped) (\\d{1,18}) (\\d{1,18}) (\\d{1,18})");

  /** A step without an event is still waiting. */
  public enum State {
    RUNNING,
    DONE,
    FAILED,
    /** Passed over, as the run resumes after it. */
    SKIPPED
  }

  public static StepEvent of(String step, State state) {
    return new StepEvent(step, state, 0, 0, 0);
  }

  /** The event of a line; none if it is any other line. */
  public static Optional<StepEvent> parse(String line) {
    Matcher parts = LINE.matcher(line);
    if (!parts.matches()) {
      return Optional.empty();
    }
    return Optional.of(
        new StepEvent(
            parts.group(1),
            State.valueOf(parts.group(2).toUpperCase(Locale.ROOT)),
            Long.parseLong(parts.group(3)),
            Long.parseLong(parts.group(4)),
            Long.parseLong(parts.group(5))));
  }

  /** For example {@code step: mask done 120 118 2}. */
  public String line() {
    String word = state.name().toLowerCase(Locale.ROOT);
    return "step: " + step + " " + word + " " + read + " " + written + " " + rejected;
  }

  static StepEvent done(String step, Summary summary) {
    long read = 0;
    long written = 0;
    long rejected = 0;
    for (Summary.Section section : summary.sections()) {
      if (section.role() == Summary.Role.INPUT) {
        read += section.read();
      } else if (section.role() == Summary.Role.OUTPUT) {
        written += requireNonNullElse(section.summaryLines(), section.passed());
      }
      rejected += section.rejected();
    }
    return new StepEvent(step, State.DONE, read, written, rejected);
  }
}
