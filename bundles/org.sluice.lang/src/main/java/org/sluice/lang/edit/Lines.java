package org.sluice.lang.edit;

import org.jspecify.annotations.Nullable;
import org.sluice.lang.lexer.Characters;
import org.sluice.lang.source.SourceText;
import org.sluice.lang.syntax.Statement;

/** The lines of a file on which a statement stands. */
final class Lines {
  private final Statement statement;
  private final SourceText source;
  private final int floor;

  /** The previous statement, if it is in the same file, bounds the comments above this one. */
  Lines(Statement statement, @Nullable Statement previous) {
    this.statement = statement;
    this.source = statement.keyword().source();
    this.floor = previous != null && source.holds(previous.at()) ? endOf(previous) : 0;
  }

  int start() {
    return statement.keyword().start();
  }

  int end() {
    return endOf(statement);
  }

  boolean startsLine() {
    return statement.keyword().startsLine();
  }

  /** Whether only blanks and a comment follow the statement on its line. */
  boolean endsLine() {
    int next = afterBlanks(end());
    return next == lineEnd() || source.text().charAt(next) == '#';
  }

  /** Where the statement's line starts, after any byte-order mark. */
  int lineStart() {
    int start = source.lineStart(start());
    return start == 0 && source.text().startsWith(Characters.BYTE_ORDER_MARK) ? 1 : start;
  }

  String margin() {
    return source.text().substring(lineStart(), start());
  }

  /** Where the line after the statement starts; the text's end if there is none. */
  int nextLine() {
    int end = lineEnd();
    return Math.min(source.text().length(), end + (source.text().startsWith("\r\n", end) ? 2 : 1));
  }

  /** Where the comments right above the statement start. Those that head the file are not its. */
  int commentsStart() {
    int start = lineStart();
    while (startsLine() && source.line(start) > 1) {
      int earlier = source.lineStart(start - 1);
      if (earlier < floor || source.text().charAt(afterBlanks(earlier)) != '#') {
        return start;
      }
      start = earlier;
    }
    return lineStart();
  }

  int afterBlanks(int index) {
    int end = index;
    while (end < source.text().length() && Characters.isBlank(source.text().charAt(end))) {
      end++;
    }
    return end;
  }

  /** Where the blanks before the statement start. */
  int blanksStart() {
    int start = start();
    while (start > 0 && Characters.isBlank(source.text().charAt(start - 1))) {
      start--;
    }
    return start;
  }

  Passage passage() {
    String text = source.text();
    return new Passage(
        text.substring(commentsStart(), lineStart()).lines().map(String::strip).toList(),
        StatementText.of(statement),
        endsLine() ? text.substring(end(), lineEnd()).stripTrailing() : "");
  }

  private int lineEnd() {
    int end = end();
    while (end < source.text().length() && !Characters.isLineEnd(source.text().charAt(end))) {
      end++;
    }
    return end;
  }

  private static int endOf(Statement statement) {
    return statement.phrase().tokens().getLast().end();
  }
}
