package org.sluice.lang.diagnostic;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.sluice.engine.plan.Span;

/** Replaces a stretch of a file; an empty stretch inserts. */
public record TextEdit(Span at, String text) {

  /** Applies edits that all lie in this text and do not overlap. */
  public static String apply(String text, List<TextEdit> edits) {
    var ordered = new ArrayList<>(edits);
    ordered.sort(Comparator.comparingInt(edit -> edit.at().offset()));
    var result = new StringBuilder(text.length());
    int copied = 0;
    for (TextEdit edit : ordered) {
      result.append(text, copied, edit.at().offset()).append(edit.text());
      copied = edit.at().offset() + edit.at().length();
    }
    return result.append(text, copied, text.length()).toString();
  }
}
