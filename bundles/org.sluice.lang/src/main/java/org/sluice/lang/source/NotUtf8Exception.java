package org.sluice.lang.source;

import java.io.IOException;
import org.sluice.engine.plan.Span;

/** A script holds a byte that is not UTF-8. */
public final class NotUtf8Exception extends IOException {
  private static final long serialVersionUID = 1;

  private final Span at;

  NotUtf8Exception(Span at) {
    super(
        "line %s, column %s is not UTF-8 text; save the file as UTF-8"
            .formatted(at.line(), at.column()));
    this.at = at;
  }

  /** The place of the first such byte. */
  public Span at() {
    return at;
  }
}
