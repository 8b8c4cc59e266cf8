package org.sluice.lang.edit;

import java.util.ArrayList;
import java.util.List;
import org.sluice.lang.syntax.Statement;

/**
 * A statement with the comments that go wherever it goes.
 *
 * @param above the lines of comment right above it, without their margins
 * @param trailing the comment after it on its line, with the blanks before that; or empty
 */
public record Passage(List<String> above, StatementText statement, String trailing) {
  public static Passage of(StatementText statement) {
    return new Passage(List.of(), statement, "");
  }

  /** The statements of a file, each with its comments. */
  public static List<Passage> allOf(List<Statement> statements) {
    var passages = new ArrayList<Passage>();
    Statement previous = null;
    for (Statement statement : statements) {
      passages.add(new Lines(statement, previous).passage());
      previous = statement;
    }
    return passages;
  }

  Passage with(StatementText other) {
    return new Passage(above, other, trailing);
  }

  /** The lines after the statement's first keep their margins, as they may continue a string. */
  String text(String margin) {
    var text = new StringBuilder();
    above.forEach(comment -> text.append(margin).append(comment).append('\n'));
    return text + margin + statement + trailing;
  }
}
