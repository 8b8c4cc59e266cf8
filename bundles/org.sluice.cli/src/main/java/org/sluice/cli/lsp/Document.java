package org.sluice.cli.lsp;

import java.nio.file.Path;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;
import org.sluice.engine.plan.Span;
import org.sluice.lang.source.SourceText;

/**
 * A script's text at one moment, and the protocol's way to name places in it. Both sides count in
 * UTF-16 units.
 */
record Document(String uri, SourceText source) {
  Path file() {
    return source.file();
  }

  String text() {
    return source.text();
  }

  Position position(int offset) {
    return new Position(source.line(offset) - 1, offset - source.lineStart(offset));
  }

  Range range(Span span) {
    return new Range(position(span.offset()), position(span.offset() + span.length()));
  }

  /** A position past the end of its line, or of the text, means that end. */
  int offset(Position position) {
    int length = text().length();
    int start = 0;
    while (start < length && source.line(start) <= position.getLine()) {
      start = Math.min(endOfLine(start, length) + 1, length);
    }
    return endOfLine(start, start + Math.clamp(position.getCharacter(), 0, length - start));
  }

  /** Where the first line end from {@code start} on lies, or {@code limit} if that comes first. */
  int endOfLine(int start, int limit) {
    String text = text();
    int end = start;
    while (end < limit && text.charAt(end) != '\n' && text.charAt(end) != '\r') {
      end++;
    }
    return end;
  }
}
