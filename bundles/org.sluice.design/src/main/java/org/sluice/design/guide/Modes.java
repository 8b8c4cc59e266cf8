package org.sluice.design.guide;

import java.util.List;
import java.util.stream.Stream;
import org.sluice.design.job.DraftTarget;
import org.sluice.design.job.Formats;
import org.sluice.design.job.JobDraft;
import org.sluice.engine.plan.Change.Mode;
import org.sluice.lang.catalog.ProcessKind;

/** What a job may do to a target that exists already. */
public final class Modes {
  private Modes() {}

  /** Those that the target's format allows. */
  public static List<Mode> of(DraftTarget target) {
    return Formats.isDatabase(target.format())
        ? List.of(Mode.UNSTATED, Mode.CREATE, Mode.APPEND, Mode.UPDATE, Mode.DELETE)
        : List.of(target.mode() == Mode.CREATE ? Mode.CREATE : Mode.UNSTATED, Mode.APPEND);
  }

  public static String wording(Mode mode, ProcessKind format) {
    return switch (mode) {
      case UNSTATED -> Formats.isDatabase(format) ? "Append, or mask a source in place" : "Replace";
      case CREATE -> "Replace";
      case APPEND -> "Append";
      case UPDATE -> "Update the rows that match";
      case DELETE -> "Delete the rows that match";
    };
  }

  public static boolean takesKeys(Mode mode) {
    return mode == Mode.UPDATE || mode == Mode.DELETE;
  }

  /** The keys are field names with commas between them. */
  public static JobDraft apply(DraftTarget target, Mode mode, String keys) {
    return target.withMode(
        mode,
        Stream.of(keys.split(",", -1)).map(String::strip).filter(key -> !key.isEmpty()).toList());
  }
}
