package org.sluice.lang.editor;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.sluice.engine.plan.Span;
import org.sluice.lang.diagnostic.Diagnostic;
import org.sluice.lang.diagnostic.TextEdit;

/** Whatever state a script is in while it is typed, every service has an answer. */
class HalfTypedTest {
  private static final Path FILE = Path.of("job.scl");

  private static final String SCRIPT =
      """
      /SEED=x /INFILES=(a.csv, "b c") /ALIAS=l-1 /PROCESS=CSV /REJECT=bad /MAXREJECT=2% # both
        /FIELD_PREDICATE=(SEP=",", POS=1) /FIELD=(k, PERSONAL) /FIELD=(n, SIZE=4.1, NUMERIC)
        /CONDITION=(big, TEST=(n GT -1e3 AND NOT isempty(k))) /OMIT=(CONDITION=big)
      /INFILE=$PATH /FIELD=(k, SIZE=2) /FIELD=(day, FORMAT="%d.%m.%Y")
      /INREC /FIELD=(l-1.k) /FIELD=(n) /DATA=IF n THEN 'a' ELSE “b” /FIELD=(day)
      /JOIN LEFT_OUTER l-1 r WHERE k EQ k \\
        AND n/2 == 1 /KEY=(n, DESC, LOCALE="de")
      /OUTFILE=o /HEADREC="%s\\n", USER /SUM t FROM (n * 2) BREAK k RUNNING 2
        /FIELD=(m=replace_chars(k, "*", 1, 2), IF big THEN 1 ELSE IF n < 2 THEN day + 1)
        /FIELD=(s, SET={a b, [1,2)} [k, "x"] SELECT=ROW[1]) /FIELD=(r, ROWID="1,2")
      /OUTFILE=p
      """;

  private final EditorServices services = new EditorServices(new Editor());

  @Test
  void everyBeginningOfAScript() {
    for (int end = 0; end <= SCRIPT.length(); end++) {
      exercise(SCRIPT.substring(0, end), end);
    }
  }

  @Test
  void scriptsWithRandomSlips() {
    var random = new Random(1);
    for (int round = 0; round < 1000; round++) {
      var text = new StringBuilder(SCRIPT);
      int at = 0;
      for (int slips = 1 + random.nextInt(4); slips > 0; slips--) {
        at = random.nextInt(text.length());
        int from = random.nextInt(SCRIPT.length() - 8);
        text.replace(at, at + random.nextInt(8), SCRIPT.substring(from, from + random.nextInt(8)));
      }
      exercise(text.toString(), at);
    }
  }

  private void exercise(String text, int caret) {
    try {
      checkDiagnostics(text);
      checkHighlights(text);
      checkFormat(text);
      services.folds(FILE, text);
      services.hover(FILE, text, caret);
      services.declaration(FILE, text, caret);
      services.renameTarget(FILE, text, caret);
      assertThat(services.references(FILE, text, caret)).allMatch(at -> fits(at, text));
      assertThat(services.complete(FILE, text, caret))
          .allMatch(each -> fits(each.replaces(), text));
    } catch (RuntimeException | AssertionError e) {
      throw new AssertionError("at " + caret + " in:\n" + text, e);
    }
  }

  private void checkDiagnostics(String text) {
    for (Diagnostic diagnostic : services.diagnostics(FILE, text)) {
      assertThat(fits(diagnostic.at(), text)).isTrue();
      assertThat(diagnostic.message()).doesNotContain("RULE_", "LIST_", "EOF", "null");
      diagnostic
          .fixes()
          .forEach(fix -> assertThat(TextEdit.apply(text, fix.edits())).isNotEqualTo(text));
    }
  }

  private void checkHighlights(String text) {
    int end = 0;
    for (Highlight highlight : services.highlights(FILE, text)) {
      assertThat(highlight.offset()).isGreaterThanOrEqualTo(end);
      end = highlight.offset() + highlight.length();
    }
    assertThat(end).isLessThanOrEqualTo(text.length());
  }

  private void checkFormat(String text) {
    String formatted = services.format(text);
    assertThat(services.format(formatted)).isEqualTo(formatted);
    assertThat(services.diagnostics(FILE, formatted))
        .hasSameSizeAs(services.diagnostics(FILE, text));
  }

  private static boolean fits(Span span, String text) {
    return span.length() >= 0 && span.offset() + span.length() <= text.length();
  }
}
