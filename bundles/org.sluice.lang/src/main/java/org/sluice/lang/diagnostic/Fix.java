package org.sluice.lang.diagnostic;

import java.util.List;
import org.sluice.engine.plan.Span;

/** A quick fix: edits that an editor applies as one step. */
public record Fix(String label, List<TextEdit> edits) {
  public Fix {
    edits = List.copyOf(edits);
  }

  /** A fix of one edit. */
  public static Fix of(String label, Span at, String text) {
    return new Fix(label, List.of(new TextEdit(at, text)));
  }
}
