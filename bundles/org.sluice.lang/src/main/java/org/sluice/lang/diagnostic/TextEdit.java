package org.sluice.lang.diagnostic;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.sluice.engine.plan.Span;
import org.sluice.lang.source.SourceText;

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

  /** The edit of the stretch in which a new text differs from an old one; none if they agree. */
  public static List<TextEdit> between(SourceText old, String text) {
    String before = old.text();
    int start = Arrays.mismatch(before.toCharArray(), text.toCharArray());
    if (start < 0) {
      return List.of();
    }
    // Whole lines, so that no line end and no character is cut in two.
    start = old.lineStart(Math.max(0, start - 1));
    int common = 0;
    int most = Math.min(before.length(), text.length()) - start;
    while (common < most
        && before.charAt(before.length() - common - 1) == text.charAt(text.length() - common - 1)) {
      common++;
    }
    while (common > 0 && old.lineStart(before.length() - common) != before.length() - common) {
      common--;
    }
    return List.of(
        new TextEdit(
            old.span(start, before.length() - common),
            text.substring(start, text.length() - common)));
  }
}
