package org.sluice.lang.catalog;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Where a statement may stand. */
public enum Placing {
  /** It concerns the whole job, wherever it stands. */
  ANYWHERE,
  OPENS_INPUT,
  OPENS_RECORD,
  OPENS_ACTION,
  OPENS_OUTPUT,
  IN_INPUT,
  IN_ACTION,
  IN_OUTPUT,
  IN_INPUT_OR_OUTPUT,
  IN_RECORD_OR_OUTPUT,
  /** In any section that has fields. */
  IN_LAYOUT;

  /** The part that such a statement starts, if it starts one. */
  public @Nullable Part opens() {
    return switch (this) {
      case OPENS_INPUT -> Part.INPUT;
      case OPENS_RECORD -> Part.RECORD;
      case OPENS_ACTION -> Part.ACTION;
      case OPENS_OUTPUT -> Part.OUTPUT;
      case ANYWHERE,
          IN_INPUT,
          IN_ACTION,
          IN_OUTPUT,
          IN_INPUT_OR_OUTPUT,
          IN_RECORD_OR_OUTPUT,
          IN_LAYOUT ->
          null;
    };
  }

  /** The parts in which, or after which, such a statement may stand. */
  public List<Part> parts() {
    return switch (this) {
      case ANYWHERE -> List.of(Part.values());
      case OPENS_INPUT -> List.of(Part.JOB, Part.INPUT);
      case OPENS_RECORD, IN_INPUT -> List.of(Part.INPUT);
      case OPENS_ACTION -> List.of(Part.INPUT, Part.RECORD);
      case OPENS_OUTPUT -> List.of(Part.INPUT, Part.RECORD, Part.ACTION, Part.OUTPUT);
      case IN_ACTION -> List.of(Part.ACTION);
      case IN_OUTPUT -> List.of(Part.OUTPUT);
      case IN_INPUT_OR_OUTPUT -> List.of(Part.INPUT, Part.OUTPUT);
      case IN_RECORD_OR_OUTPUT -> List.of(Part.RECORD, Part.OUTPUT);
      case IN_LAYOUT -> List.of(Part.INPUT, Part.RECORD, Part.OUTPUT);
    };
  }
}
