package org.sluice.lang.structure;

import java.util.Collection;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.sluice.engine.plan.Span;
import org.sluice.lang.catalog.StatementKind;
import org.sluice.lang.diagnostic.Diagnostics;
import org.sluice.lang.diagnostic.Fix;
import org.sluice.lang.lexer.Token;
import org.sluice.lang.syntax.Script;

/**
 * Finds an {@code /OUTFILE} that a comment swallowed when lines were joined in pasting. Left alone,
 * such a job would print its input, unmasked, on standard output.
 */
public final class SwallowedTarget {
  private static final Pattern SLASH_WORD = Pattern.compile("/(\\w+)");

  private SwallowedTarget() {}

  /** For the scripts of a job without an output: reports such a comment, and tells if one is. */
  public static boolean report(Collection<Script> scripts, Diagnostics diagnostics) {
    for (Script script : scripts) {
      for (Token comment : script.comments()) {
        if (comment.word().contains("/OUTFILE") && !comment.startsLine()) {
          diagnostics.error(
              comment.span(),
              "this comment hides the rest of its line, and with it the job's only /OUTFILE;"
                  + " start a new line after the comment",
              Fix.of(
                  "Start a new line after the comment",
                  firstStatementIn(comment),
                  comment.source().lineEnd()));
          return true;
        }
      }
    }
    return false;
  }

  private static Span firstStatementIn(Token comment) {
    Matcher words = SLASH_WORD.matcher(comment.text());
    int offset = comment.word().indexOf("/OUTFILE");
    while (words.find()) {
      if (StatementKind.ALL.has(words.group(1))) {
        offset = words.start();
        break;
      }
    }
    int at = Math.min(comment.end(), comment.start() + offset);
    return comment.source().span(at, at);
  }
}
